#include "app/cli/progress_bar.h"

#include "app/cli/console.h"
#include "engine/core/platform.h"
#include "engine/platform/streams.h"

namespace calotype::cli {

ProgressBar::ProgressBar(int total)
    : total_(total), isShown_(total > 1 && standardErrorIsTerminal() && environmentValue("TERM") != "dumb") {}

ProgressBar::~ProgressBar() {
    if (isShown_)
        setFooter({});
}

void ProgressBar::show(int done, int skipped) const {
    constexpr std::int64_t width = 24;
    if (isShown_)
        setFooter(fmt::format("[{:-<{}}] {}  {}", std::string(width * done / total_, '#'), width,
                              message("{} of {}", done, total_),
                              pace_.timeLeft(done - skipped, total_ - done)));
}

} // namespace calotype::cli
