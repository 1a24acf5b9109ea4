#include "engine/io/raw/camera_jpeg.h"

#include "engine/color/input_space.h"
#include "engine/core/error.h"
#include "engine/io/jpeg_errors.h"

#include <algorithm>
#include <cstdlib>

namespace calotype {

namespace {

class SmallJpegDecoder {
public:
    SmallJpegDecoder() {
        codec_.err = jpeg_std_error(&errors_);
        errors_.error_exit = [](j_common_ptr codec) {
            throw Error(jpegMessage(codec));
        };
        errors_.emit_message = [](j_common_ptr codec, int) {
            if (jpegLostPixels(codec))
                throw Error(jpegMessage(codec));
        };
        jpeg_create_decompress(&codec_);
    }
    ~SmallJpegDecoder() { jpeg_destroy_decompress(&codec_); }
    SmallJpegDecoder(const SmallJpegDecoder&) = delete;
    SmallJpegDecoder& operator=(const SmallJpegDecoder&) = delete;

    std::optional<Photo> decode(const CameraJpeg& jpeg, int leastLongSide) {
        constexpr unsigned longestSide = 16384;
        jpeg_mem_src(&codec_, jpeg.bytes.data(), jpeg.bytes.size());
        jpeg_save_markers(&codec_, JPEG_APP0 + 2, 0xffff);
        jpeg_read_header(&codec_, TRUE);
        const unsigned longSide = std::max(codec_.image_width, codec_.image_height);
        if (codec_.out_color_space != JCS_RGB || longSide > longestSide)
            return std::nullopt;
        while (codec_.scale_denom < 8 && longSide >= 2 * codec_.scale_denom * leastLongSide)
            codec_.scale_denom *= 2;
        jpeg_start_decompress(&codec_);

        Photo photo{
            .pixels = PixelBuffer(
                {static_cast<int>(codec_.output_width), static_cast<int>(codec_.output_height)}, rgb8)};
        while (codec_.output_scanline < codec_.output_height) {
            auto* row = photo.pixels.row<JSAMPLE>(static_cast<int>(codec_.output_scanline));
            jpeg_read_scanlines(&codec_, &row, 1);
        }
        JOCTET* profile = nullptr;
        unsigned profileSize = 0;
        jpeg_read_icc_profile(&codec_, &profile, &profileSize);
        const std::unique_ptr<JOCTET, decltype(&std::free)> owner(profile, std::free);
        if (!assignProfile(photo, std::as_bytes(std::span(profile, profileSize))))
            assignSpace(photo, jpeg.adobeRgb ? *findStandardSpace("adobe-rgb") : srgbSpace());
        return photo;
    }

private:
    jpeg_error_mgr errors_{};
    jpeg_decompress_struct codec_{};
};

} // namespace

std::optional<Photo> decodeCameraJpeg(const CameraJpeg& jpeg, int leastLongSide) {
    try {
        return SmallJpegDecoder().decode(jpeg, leastLongSide);
    } catch (const Error&) {
        return std::nullopt; // The raw itself may be whole.
    }
}

} // namespace calotype
