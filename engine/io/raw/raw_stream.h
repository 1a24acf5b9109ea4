#pragma once

#include "engine/io/jpeg_errors.h"
#include "engine/io/raw/raw_file.h"

namespace calotype {

/// Counts what decoders ask for in vain: many of them carry on with whatever their buffer held.
class RawFile::Stream : public LibRaw_bigfile_datastream {
public:
    using LibRaw_bigfile_datastream::LibRaw_bigfile_datastream;

    int read(void* data, std::size_t size, std::size_t count) override {
        const int done = LibRaw_bigfile_datastream::read(data, size, count);
        // A short read may be no more than the filling of a buffer.
        if (done == 0 || needsWholeReads)
            missingBytes += (count - done) * size;
        return done;
    }

    int get_char() override {
        const int byte = LibRaw_bigfile_datastream::get_char();
        missingBytes += byte < 0 ? 1 : 0;
        return byte;
    }

    /// Lossy DNG goes through libjpeg, which would print its warnings and go on.
    int jpeg_src(void* decompressor) override {
        auto* codec = static_cast<j_decompress_ptr>(decompressor);
        codec->client_data = this;
        codec->err->emit_message = [](j_common_ptr warned, int) {
            auto& self = *static_cast<Stream*>(warned->client_data);
            self.jpegEnded |= warned->err->msg_code == JWRN_JPEG_EOF;
            self.jpegDamaged |= jpegLostPixels(warned);
        };
        // LibRaw's own handler leaks the decoder when a tile's header is missing.
        codec->err->error_exit = [](j_common_ptr failed) {
            jpeg_destroy(failed);
            throw LibRaw_exceptions{LIBRAW_EXCEPTION_DECODE_JPEG};
        };
        jpeg_stdio_src(codec, f);
        return 0;
    }

    bool ranOut() const {
        constexpr std::size_t lookAhead = 16; // Bit readers fetch a few bytes more than they use.
        return missingBytes > lookAhead || jpegEnded;
    }

    std::size_t missingBytes = 0;
    bool needsWholeReads = false;
    bool jpegEnded = false;
    bool jpegDamaged = false;
};

} // namespace calotype
