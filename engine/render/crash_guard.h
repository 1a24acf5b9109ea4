#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace calotype {

/// From now on, a crash inside an OpenCL driver leaves a note for later processes. For main().
void guardAgainstDriverCrashes();

/// The note is an empty file.
std::filesystem::path crashNotePath();

/// Words for the user, if there is such a note. While there is, the device "auto" loads no driver.
std::optional<std::string> lastDriverCrash();

/// The same, and how to try again from the command line.
std::string crashAdvice(const std::string& crash);

/// Removes the note, to try the driver again.
void forgetDriverCrash();

/// While it lives, a crash of this thread counts as the driver's.
class InsideDriver {
public:
    InsideDriver();
    ~InsideDriver();
    InsideDriver(const InsideDriver&) = delete;
    InsideDriver& operator=(const InsideDriver&) = delete;
};

} // namespace calotype
