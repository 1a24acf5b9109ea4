#include "engine/lab/baseline_record.h"

#include "engine/core/hash.h"
#include "engine/document/edit_file.h"

namespace calotype {

std::string DeviceLabel::text() const {
    return driver.empty() ? name : name + ", " + driver;
}

namespace baseline {

namespace {

constexpr int currentFormat = 1;

/// Names of files and devices need not be valid UTF-8.
std::string recordText(const Written& record) {
    return record.dump(2, ' ', false, Written::error_handler_t::replace) + "\n";
}

/// All that decides the pixels. Modules that are off do not, so a later version may have more of them.
Written requestRecord(const RenderRequest& request) {
    Edit edit = request.edit;
    std::erase_if(edit.instances, [](const Instance& instance) { return !instance.enabled; });
    const std::optional<Size>& box = request.fitInside;
    const std::optional<Rect>& region = request.region;
    return {{"photo_hash", fingerprintOf(request.photo->pixels)},
            {"size", box ? Written{box->width, box->height} : Written()},
            {"roi", region ? Written{region->x, region->y, region->width, region->height} : Written()},
            {"profile", request.space->name},
            {"depth", 8 * request.format.bytesPerSample()},
            {"edit", Written::parse(editFileText(edit)).at("modules")}};
}

/// The first module that one list has and the other has not, or has otherwise.
std::string firstChangedModule(const Read& before, const Read& now) {
    for (const auto& [these, those] : {std::pair(&now, &before), std::pair(&before, &now)}) {
        for (const Read& module : *these) {
            if (std::ranges::find(*those, module) == those->end())
                return module.value("name", module.at("id").get<std::string>());
        }
    }
    return message("the order");
}

void requireSameRequest(const std::filesystem::path& file, const Read& record, const RenderRequest& request) {
    const Read now = Read::parse(recordText(requestRecord(request)));
    if (record.at("photo_hash") != now.at("photo_hash"))
        throw FileError(file, message("is the baseline of another photo than {}", request.photo->path));
    if (record.at("edit") != now.at("edit"))
        throw FileError(
            file,
            message("was saved with another edit: {} differs; use the same edit, or save a new baseline",
                    firstChangedModule(record.at("edit"), now.at("edit"))));
    for (const char* key : {"size", "roi", "profile", "depth"}) {
        if (record.at(key) != now.at(key))
            throw FileError(
                file, message("was saved with another --{}; use the same, or save a new baseline", key));
    }
}

/// The library's words, without its code in brackets.
std::string causeOf(const Read::exception& error) {
    const std::string_view text = error.what();
    return std::string(text.substr(text.find("] ") + 2));
}

} // namespace

void writeRecord(const std::filesystem::path& file, const RenderRequest& request, const std::string& version,
                 const Written& members, IfExists ifExists) {
    Written record{{"format", currentFormat},
                   {"version", version},
                   {"photo", std::filesystem::path(request.photo->path).filename().string()}};
    record.update(members);
    record.update(requestRecord(request));
    writeFile(file, recordText(record), ifExists);
}

std::string readRecord(const std::filesystem::path& file, const RenderRequest& request,
                       const std::function<void(const Read&)>& read) {
    if (std::error_code unreachable; !std::filesystem::exists(file, unreachable) && !unreachable)
        throw FileError(file, message("there is no such baseline; --save-baseline makes one"));
    try {
        const Read record = Read::parse(readFile(file, 16));
        if (const auto format = record.at("format").get<double>(); format != currentFormat)
            throw FileError(file, message("is a baseline of format {}, and this version reads only format {}",
                                          format, currentFormat));
        requireSameRequest(file, record, request);
        read(record);
        return record.at("version");
    } catch (const Read::exception& error) {
        throw FileError(file, message("is a damaged baseline: {}", causeOf(error)));
    } catch (const std::domain_error& error) {
        throw FileError(file, message("is a damaged baseline: {}", error.what()));
    }
}

Written labelRecord(const DeviceLabel& label) {
    return {{"device", label.kind == DeviceKind::Cpu ? "cpu" : "opencl"},
            {"device_name", label.name},
            {"driver", label.driver}};
}

DeviceLabel readLabel(const Read& record) {
    const std::string kind = record.at("device");
    if (kind != "cpu" && kind != "opencl")
        throw std::domain_error(message("its device is \"{}\", and neither cpu nor opencl", kind));
    return {kind == "cpu" ? DeviceKind::Cpu : DeviceKind::OpenCl, record.at("device_name"),
            record.at("driver")};
}

double readMilliseconds(const Read& record, const char* key) {
    const Read& value = record.at(key);
    if (!value.is_number() || value < 0)
        throw std::domain_error(message("a \"{}\" is not a number from 0 on", key));
    return value;
}

std::string fingerprintOf(const PixelBuffer& pixels) {
    Hash hash;
    hash.add(pixels.size());
    for (int y = 0; y < pixels.size().height; ++y)
        hash.addBytes({pixels.row(y), pixels.rowBytes()});
    return fmt::format("{:016x}", hash.value());
}

} // namespace baseline

} // namespace calotype
