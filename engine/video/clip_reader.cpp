#include "engine/video/clip_reader.h"

#include "engine/core/error.h"
#include "engine/core/platform.h"

namespace calotype {

namespace {

constexpr std::size_t longestY4mLine = 4096;

} // namespace

ClipReader::ClipReader(const std::filesystem::path& path, const YuvOptions& options, const Cancel& cancelled)
    : path_(path), stream_(path), raw_(options.raw.has_value()), memory_(allocateBytes, 0) {
    if (raw_)
        header_ = {options.raw->size, options.raw->format.coding, {"W", "H", "F25:1", "Ip", "A1:1"}};
    else
        readHeader(cancelled);

    header_.coding = options.appliedOver(header_.coding);
    RawYuv frames = options.raw.value_or(RawYuv{.size = header_.size});
    frames.format.coding = header_.coding;
    format_ = frames.format;
    layout_.emplace(frames);
    memory_.setIdleLimit(4 * layout_->bytes());
}

ClipFrame ClipReader::next(const Cancel& cancelled) {
    ++number_;
    const std::optional<std::string> tags = raw_ ? std::string() : readFrameTags(cancelled);
    std::shared_ptr<std::byte> bytes;
    std::size_t count = 0;
    if (tags) {
        bytes = std::static_pointer_cast<std::byte>(memory_.take(layout_->bytes()));
        count = stream_.read({bytes.get(), layout_->bytes()}, cancelled);
    }
    if (!tags || (raw_ && count == 0)) {
        if (number_ == 1)
            throw FileError(stream_.name(), message("has no frames"));
        return {};
    }
    if (raw_ && number_ == 1 &&
        std::string_view(reinterpret_cast<char*>(bytes.get()), count).starts_with(Y4mHeader::magic))
        throw FileError(stream_.name(),
                        message("is Y4M, which has its own format and size, and not raw YUV"));
    if (count < layout_->usedBytes())
        throw FileError(stream_.name(), message("frame {} is cut off: it has {} of {} bytes", number_, count,
                                                layout_->bytes()));

    auto photo = std::make_shared<Photo>(yuvPhoto(layout_->frameIn(bytes)));
    photo->path = path_;
    if (number_ == 1)
        photo->notices = notices();
    return {std::move(photo), *tags};
}

/// With its line feed, if there is one before the clip's end and the limit.
std::string ClipReader::readLine(const Cancel& cancelled) {
    std::string line;
    std::byte letter{};
    while (!line.ends_with('\n') && line.size() < longestY4mLine &&
           stream_.read({&letter, 1}, cancelled) == 1)
        line += static_cast<char>(letter);
    return line;
}

void ClipReader::readHeader(const Cancel& cancelled) {
    const std::string line = readLine(cancelled);
    if (line.empty())
        throw FileError(stream_.name(), message("is empty"));
    if (!line.starts_with(Y4mHeader::magic))
        throw FileError(stream_.name(),
                        message("is not Y4M; a clip is Y4M, or raw YUV whose format and size are given"));
    if (!line.ends_with('\n'))
        throw FileError(stream_.name(),
                        message("its Y4M header is cut off, or longer than {} bytes", longestY4mLine));
    if (line.ends_with("\r\n"))
        throw FileError(
            stream_.name(),
            message("its Y4M header ends in CR LF: it was saved as text, which damages the frames"));
    try {
        header_ = Y4mHeader::parse(line);
    } catch (const Error& error) {
        throw FileError(stream_.name(), error.what());
    }
}

/// Nothing at the clip's end.
std::optional<std::string> ClipReader::readFrameTags(const Cancel& cancelled) {
    constexpr std::string_view marker = "FRAME";
    const std::string line = readLine(cancelled);
    if (line.empty())
        return std::nullopt;
    const bool tagged = line.starts_with("FRAME ");
    if (line == "FRAME\n" || (tagged && line.ends_with('\n')))
        return line.substr(marker.size(), line.size() - marker.size() - 1);
    if (marker.starts_with(line) || (tagged && line.size() < longestY4mLine))
        throw FileError(stream_.name(), message("frame {} is cut off in its FRAME line", number_));
    throw FileError(stream_.name(),
                    message("frame {} does not start with FRAME: the clip is damaged, or its header has "
                            "the wrong size or format",
                            number_));
}

std::vector<std::string> ClipReader::notices() const {
    std::vector<std::string> found;
    if (header_.isInterlaced())
        found.push_back(message("The clip is interlaced, and both fields are taken as one picture."));
    if (const std::optional<std::uint64_t> size = stream_.size(); raw_ && size) {
        const std::size_t rest = *size % layout_->bytes();
        if (rest > 0 && rest < layout_->usedBytes())
            found.push_back(
                message("Its {} bytes are no whole number of frames of {}: check the format, size "
                        "and strides.",
                        *size, layout_->bytes()));
    }
    return found;
}

} // namespace calotype
