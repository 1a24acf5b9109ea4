#include "engine/render/driver_record.h"

#include "engine/core/hash.h"
#include "engine/core/platform.h"
#include "engine/io/atomic_file.h"

#include <nlohmann/json.hpp>

#include <map>
#include <mutex>

namespace calotype {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DeviceFailure, module, kernel, call, error, code, device,
                                                driver, buildLog)

namespace {

struct KnownRecords {
    std::mutex mutex;
    std::map<std::filesystem::path, DriverRecord> byPath;
};

KnownRecords& knownRecords() {
    static KnownRecords records;
    return records;
}

DriverRecord readRecord(const std::filesystem::path& path) {
    try {
        const auto json = nlohmann::json::parse(readFile(path));
        return {json.at("tested_kernels"), json.at("set_aside")};
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

DriverRecordFile::DriverRecordFile(std::string device, std::string driver)
    : device_(std::move(device)),
      driver_(std::move(driver)),
      path_(dataFolder() / "drivers" /
            fmt::format("{:016x}.json", Hash().add(device_).add(driver_).value())) {}

DriverRecord DriverRecordFile::load() const {
    const std::scoped_lock lock(knownRecords().mutex);
    const auto [entry, isNew] = knownRecords().byPath.try_emplace(path_);
    if (isNew)
        entry->second = readRecord(path_);
    return entry->second;
}

void DriverRecordFile::store(const DriverRecord& record) const {
    {
        const std::scoped_lock lock(knownRecords().mutex);
        knownRecords().byPath[path_] = record;
    }
    const nlohmann::json json{{"device", device_},
                              {"driver", driver_},
                              {"tested_kernels", record.testedKernels},
                              {"set_aside", record.setAside}};
    try {
        std::filesystem::create_directories(path_.parent_path());
        writeFile(path_, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
    } catch (const std::exception&) {
        return; // The next start tests again.
    }
}

} // namespace calotype
