#include "engine/io/raw/raw_file.h"

#include "engine/core/parallel.h"
#include "engine/io/raw/raw_stream.h"
#include "engine/io/raw/recent_cameras.h"
#include "engine/io/read/readers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace calotype {

namespace {

constexpr unsigned littleEndianMark = 0x4949;

Rect insetCrop(const libraw_image_sizes_t& sizes) {
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
    const libraw_raw_inset_crop_t& inset = sizes.raw_inset_crops[0];
#else
    const libraw_raw_inset_crop_t& inset = sizes.raw_inset_crop;
#endif
    return {inset.cleft, inset.ctop, inset.cwidth, inset.cheight};
}

Rect canonsCrop([[maybe_unused]] const libraw_makernotes_t& notes) {
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
    const libraw_area_t& area = notes.canon.DefaultCropAbsolute;
    return Rect::between(area.l, area.t, area.r + 1, area.b + 1);
#else
    return {};
#endif
}

/// LibRaw 0.22 moves a crop's corner inward to the start of the colour pattern, and so loses rows and
/// columns.
bool isRoundedFrom(Rect rounded, Rect stated) {
    constexpr int longestPeriod = 6;
    return stated.contains(rounded) && stated.right() == rounded.right() &&
           stated.bottom() == rounded.bottom() && rounded.x - stated.x < longestPeriod &&
           rounded.y - stated.y < longestPeriod;
}

} // namespace

RawFile::RawFile(const InputFile& file)
    : file_(file), stream_(std::make_unique<Stream>(file.path().c_str())) {
    // The default handlers print.
    set_dataerror_handler(nullptr, nullptr);
#if !LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
    set_memerror_handler(nullptr, nullptr);
#endif
    set_exifparser_handler(
        [](void* self, int tag, int type, int count, unsigned byteOrder, void*, INT64) {
            static_cast<RawFile*>(self)->inspectTag(tag, type, count, byteOrder);
        },
        this);
    // LibRaw goes on to round the margins up, without shifting the black pattern to match.
    callbacks.post_identify_cb = [](void* identified) {
        auto& self = static_cast<RawFile&>(*static_cast<LibRaw*>(identified));
        self.activeLeft_ = self.imgdata.sizes.left_margin;
        self.activeTop_ = self.imgdata.sizes.top_margin;
        self.identifiedCrop_ = insetCrop(self.imgdata.sizes);
    };
}

RawFile::~RawFile() {
    recycle_datastream();
}

std::shared_ptr<RawFile> RawFile::open(const InputFile& file) {
    auto raw = std::make_shared<RawFile>(file);
    const int status = raw->open_datastream(raw->stream_.get());
    if (raw->tagsCutOff_)
        throw cutOffError(file);
    if (status != LIBRAW_SUCCESS)
        return nullptr;
    checkedPictureSize(file, raw->storedSize().width, raw->storedSize().height);
    // Lossless codes spend at least a bit on each pixel, and lossy ones on each block.
    const bool lossy = raw->isDng() && !raw->decoderName().starts_with("packed") &&
                       !raw->decoderName().starts_with("lossless");
    checkRoomFor(file, raw->storedSize(), lossy ? 512 : 32);
    return raw;
}

void RawFile::inspectTag(int tag, int type, int count, unsigned byteOrder) {
    constexpr int firstDngTag = 50706;
    constexpr int asShotWhiteXy = 50729;
    constexpr int privateData = 50740;
    constexpr int rational = 5;
    constexpr std::array<std::int64_t, 13> typeSizes{1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8};
    // The high bits number the directory, and are 0 for Exif, GPS and maker tags.
    const int number = tag & 0xffff;
    if (!isDng() || tag >> 20 == 0 || number < firstDngTag || number == privateData || type < 0 ||
        type >= std::ssize(typeSizes))
        return;
    tagsCutOff_ |= stream_->tell() + typeSizes[type] * count > stream_->size();

    if (number == asShotWhiteXy && type == rational && count == 2) {
        const auto next = [&] {
            std::array<unsigned char, 4> bytes{};
            stream_->read(bytes.data(), 1, bytes.size());
            if (byteOrder == littleEndianMark)
                std::ranges::reverse(bytes);
            return static_cast<double>(sgetn(bytes.size(), bytes.data()));
        };
        const std::array parts{next(), next(), next(), next()};
        if (std::ranges::min(parts) > 0)
            asShotWhite_ = {parts[0] / parts[1], parts[2] / parts[3]};
    }
}

std::string_view RawFile::decoderName() {
    const char* name = unpack_function_name();
    return name ? name : "";
}

Rect RawFile::activeArea() const {
    const libraw_image_sizes_t& sizes = imgdata.sizes;
    const Rect visible{sizes.left_margin, sizes.top_margin, sizes.width, sizes.height};
    return (isDng() ? Rect::between(activeLeft_, activeTop_, visible.right(), visible.bottom()) : visible)
        .intersected(Rect::of(storedSize()));
}

Rect RawFile::makersCrop() const {
    if (isDng()) {
        for (const tiff_ifd_t& directory : tiff_ifd) {
            const auto& crop = directory.dng_levels.default_crop;
            const auto entry = [&](int i) {
                return static_cast<int>(crop[i] & 0xffffU);
            };
            if (Size{directory.t_width, directory.t_height} == storedSize() && crop[2] > 0)
                return Rect{entry(0), entry(1), entry(2), entry(3)}.moved(activeLeft_, activeTop_);
        }
        return {};
    }
    const Rect crop = insetCrop(imgdata.sizes);
    for (const Rect stated : {identifiedCrop_, canonsCrop(imgdata.makernotes)}) {
        if (isRoundedFrom(crop, stated) && activeArea().contains(stated))
            return stated;
    }
    return crop;
}

Rect RawFile::pictureArea() const {
    const Rect active = activeArea();
    const Rect crop = makersCrop();
    // A much smaller one is an aspect ratio chosen in the camera, and hides good pixels.
    const bool trimsEdges = crop.width > 0.9 * active.width && crop.height > 0.9 * active.height;
    return trimsEdges && active.contains(crop) ? crop : active;
}

int RawFile::colorAt(int x, int y) {
    constexpr int wholePeriods = 48; // Keeps positions in the margin positive.
    return COLOR(y - imgdata.sizes.top_margin + wholePeriods, x - imgdata.sizes.left_margin + wholePeriods);
}

Size RawFile::blackPeriod() const {
    const std::int64_t rows = imgdata.color.cblack[4];
    const std::int64_t columns = imgdata.color.cblack[5];
    const bool valid = rows > 0 && columns > 0 && rows <= (LIBRAW_CBLACK_SIZE - 6) / columns;
    return valid ? Size{static_cast<int>(columns), static_cast<int>(rows)} : Size{};
}

float RawFile::blackAt(int x, int y, int color) const {
    const libraw_colordata_t& levels = imgdata.color;
    float whole = levels.black + levels.cblack[color];
    float exact = levels.dng_levels.dng_fblack + levels.dng_levels.dng_fcblack[color];
    if (const Size period = blackPeriod(); period.area() > 0) {
        const auto wrapped = [](int position, int length) {
            return position - floorDivide(position, length) * length;
        };
        const int entry = 6 + wrapped(y - activeTop_, period.height) * period.width +
                          wrapped(x - activeLeft_, period.width);
        whole += levels.cblack[entry];
        exact += levels.dng_levels.dng_fcblack[entry];
    }
    // A DNG's levels may have fractions. When they differ by more, LibRaw has measured better ones.
    return isDng() && std::abs(exact - whole) < 1 ? exact : whole;
}

// Not with unpack_thumb(), which gives up the whole raw if the preview is damaged.
std::optional<CameraJpeg> RawFile::readCameraJpeg() const {
    constexpr std::size_t mostBytes = std::size_t{64} << 20;
    const std::int64_t offset = libraw_internal_data.internal_data.toffset;
    const std::size_t length = imgdata.thumbnail.tlength;
    if (offset <= 0 || length < 4 || length > mostBytes || offset + length > file_.size())
        return std::nullopt;
    // A converter makes a DNG's preview in sRGB, whatever the camera was set to.
    CameraJpeg jpeg{.bytes = std::vector<unsigned char>(length),
                    .adobeRgb =
                        !isDng() && (imgdata.color.ExifColorSpace == LIBRAW_COLORSPACE_AdobeRGB ||
                                     imgdata.makernotes.common.ColorSpace == LIBRAW_COLORSPACE_AdobeRGB)};
    file_.readAt(offset, std::as_writable_bytes(std::span(jpeg.bytes)));
    // Minolta overwrites the first byte of the start marker.
    jpeg.bytes[0] = 0xff;
    return jpeg.bytes[1] == 0xd8 && jpeg.bytes[2] == 0xff ? std::optional(std::move(jpeg)) : std::nullopt;
}

std::optional<PixelBuffer> RawFile::readPlainSamples(Rect area) {
    const unpacker_data_t& stored = libraw_internal_data.unpacker_data;
    const PixelFormat format{SampleType::U16, imgdata.idata.filters != 0 ? 1 : 3};
    const bool nativeOrder =
        (stored.order == littleEndianMark) == (std::endian::native == std::endian::little);
    const bool tiled = stored.tile_width < imgdata.sizes.raw_width || stored.tile_length < 0xffff;
    const bool blackFromMaskedPixels = imgdata.sizes.mask[0][3] > 0;
    if (decoderName() != "packed_dng_load_raw()" || stored.tiff_bps != 16 || is_floating_point() != 0 ||
        std::cmp_not_equal(stored.tiff_samples, format.channels) || !nativeOrder || tiled ||
        blackFromMaskedPixels || is_curve_linear() == 0)
        return std::nullopt;

    const std::uint64_t stride = std::uint64_t{imgdata.sizes.raw_width} * format.bytesPerPixel();
    if (stored.data_offset < 0 || stored.data_offset + stride * imgdata.sizes.raw_height > file_.size())
        throw cutOffError(file_);
    const std::uint64_t corner =
        stored.data_offset + stride * area.y + std::int64_t{area.x} * format.bytesPerPixel();
    PixelBuffer pixels(area.size(), format);
    constexpr int bandHeight = 256; // So that threads seldom wait for the same huge page.
    parallelFor(ceilDivide(area.height, bandHeight), [&](int band) {
        for (int y = band * bandHeight; y < std::min((band + 1) * bandHeight, area.height); ++y)
            if (file_.readAt(corner + stride * y, {pixels.row(y), pixels.rowBytes()}) < pixels.rowBytes())
                throw cutOffError(file_);
    });
    return pixels;
}

void RawFile::unpackWhole() {
    const bool floating = is_floating_point() != 0;
    stream_->missingBytes = 0;
    stream_->needsWholeReads = decoderName() == "panasonic_load_raw()";
    const int status = unpack();
    if (stream_->ranOut() || (status == LIBRAW_IO_ERROR && stream_->eof() != 0))
        throw cutOffError(file_);
    if (status != LIBRAW_SUCCESS && floating)
        throw FileError(file_.path(),
                        message("is a floating-point DNG, which LibRaw {} cannot read", version()));
    check(status);
    if (stream_->jpegDamaged)
        throw damagedError(file_, message("its sensor data cannot be decoded"));
    // The photo keeps our memory, and must not keep its card from being ejected.
    recycle_datastream();
    stream_.reset();
}

void RawFile::check(int status) {
    if (status == LIBRAW_UNSUFFICIENT_MEMORY)
        throw std::bad_alloc();
    if (status == LIBRAW_FILE_UNSUPPORTED || status == LIBRAW_TOO_BIG)
        throw FileError(file_.path(), message("is a kind of raw that LibRaw {} cannot read. {}", version(),
                                              adviceForRecentCameras()));
    if (status != LIBRAW_SUCCESS)
        throw damagedError(file_, message("its sensor data cannot be decoded"));
}

} // namespace calotype
