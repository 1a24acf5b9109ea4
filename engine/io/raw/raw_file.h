#pragma once

#include "engine/color/colorimetry.h"
#include "engine/core/photo.h"
#include "engine/io/file.h"

#include <libraw/libraw.h>

#include <memory>
#include <optional>
#include <string_view>

namespace calotype {

/// LibRaw, made to notice cut-off files and to keep quiet. All that differs between its versions is in here.
class RawFile : public LibRaw {
public:
    /// Null if LibRaw does not take the file for a raw. Reads no pixels. Throws FileError.
    static std::shared_ptr<RawFile> open(const InputFile& file);

    explicit RawFile(const InputFile& file);
    ~RawFile() override;
    RawFile(const RawFile&) = delete;
    RawFile& operator=(const RawFile&) = delete;

    bool isDng() const { return imgdata.idata.dng_version != 0; }
    std::string_view decoderName();
    Size storedSize() const { return {imgdata.sizes.raw_width, imgdata.sizes.raw_height}; }
    /// The pixels that see light and that the maker vouches for, within `storedSize`.
    Rect pictureArea() const;
    /// At a stored position: 0 to 2, or 3 for a Bayer sensor's second green.
    int colorAt(int x, int y);
    /// The whole black level of that colour at a stored position.
    float blackAt(int x, int y, int color) const;
    Size blackPeriod() const;
    std::optional<Chromaticity> asShotWhite() const { return asShotWhite_; }
    bool marksDeadPixelsWithZero() const {
        return libraw_internal_data.internal_output_params.zero_is_bad != 0;
    }

    /// The largest preview, if that is a JPEG and the file holds all of it.
    std::optional<CameraJpeg> readCameraJpeg() const;
    /// The samples of a DNG that stores them just as we hold them, read without LibRaw's two slow copies.
    std::optional<PixelBuffer> readPlainSamples(Rect area);
    /// Fills `imgdata.rawdata`. Throws FileError.
    void unpackWhole();
    /// Throws FileError for any status of LibRaw's but success.
    void check(int status);

private:
    class Stream;

    Rect activeArea() const;
    Rect makersCrop() const;
    void inspectTag(int tag, int type, int count, unsigned byteOrder);

    const InputFile& file_; ///< Only used while decoding.
    std::unique_ptr<Stream> stream_;
    int activeLeft_ = 0;
    int activeTop_ = 0;
    Rect identifiedCrop_;
    bool tagsCutOff_ = false;
    std::optional<Chromaticity> asShotWhite_;
};

} // namespace calotype
