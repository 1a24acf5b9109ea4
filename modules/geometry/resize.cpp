#include "engine/geometry/geometry.h"
#include "engine/params/module.h"

namespace calotype::modules {

extern const Module resize{.id = "resize",
                           .title = "Resize",
                           .help = "Scales the finished picture down to fit a size. It never enlarges.",
                           .stage = Stage::Output,
                           .order = 10,
                           .section = Section::Output,
                           .params = {Int{.key = "width",
                                          .title = "Width",
                                          .help = "The picture is at most this wide.",
                                          .unit = "px",
                                          .initial = 2048,
                                          .slider = {256, 8192},
                                          .limit = Range{1, 65535}},
                                      Int{.key = "height",
                                          .title = "Height",
                                          .help = "The picture is at most this tall.",
                                          .unit = "px",
                                          .initial = 2048,
                                          .slider = {256, 8192},
                                          .limit = Range{1, 65535}},
                                      Choice{.key = "filter",
                                             .title = "Filter",
                                             .help = "Lanczos is a little crisper.",
                                             .options = {{"cubic", "Cubic"}, {"lanczos", "Lanczos"}}}},
                           .shape = [](Geometry& geometry, const Values& values) {
                               geometry.shrinkToFit({values.integer("width"), values.integer("height")});
                               geometry.scaleWith(values.choice("filter") == "lanczos" ? Scaling::Lanczos
                                                                                       : Scaling::CatmullRom);
                           }};

} // namespace calotype::modules
