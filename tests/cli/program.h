#pragma once

#include "engine/core/pixel_buffer.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

namespace calotype::test {

struct Outcome {
    int status = -1;
    std::string output;
    std::string messages;
};

/// Runs the real calotype-cli in a folder that starts with the raw a.dng, of 96x64 pixels.
class ProgramTest : public testing::Test {
protected:
    using Names = std::set<std::string>;

    ProgramTest();

    /// The shell reads `arguments`, and `prefix`, which may set variables or limits.
    Outcome run(const std::string& arguments, const std::string& prefix = "") const;
    /// Expects exit status 0 and no message, and returns the standard output.
    std::string succeed(const std::string& arguments, const std::string& prefix = "") const;
    /// Expects that status, a message with each of the parts, no output, and no file made or changed.
    void expectRefusal(int status, const std::string& arguments, const std::vector<std::string>& parts,
                       const std::string& prefix = "") const;
    /// Runs `render`, and reads its result back.
    PixelBuffer rendered(const std::string& arguments, const std::string& output = "out.pfm") const;

    PixelBuffer pictureIn(const std::string& name) const;
    Names files() const;

    TemporaryFolder folder;
    TemporaryFolder home; ///< For the data folder and what the program prints.
};

/// A prefix that hides every OpenCL driver.
inline const std::string withoutOpenCl = "unset OCL_ICD_FILENAMES; OCL_ICD_VENDORS=/nonexistent";

/// A prefix that gives the OpenCL driver a fault, as tests/driver/preload.cpp names them.
inline std::string withFault(const std::string& name) {
    return "LD_PRELOAD='" CALOTYPE_FAULTY_DRIVER "' CALOTYPE_TEST_FAULT=" + name;
}

/// Whether the text has each of the parts.
testing::AssertionResult says(const std::string& text, const std::vector<std::string>& parts);

/// The largest |part - gain * whole| / max(1, |gain * whole|), with `part` placed at (x, y). Integer
/// samples are compared as codes. Infinite if it does not fit there.
double differenceFrom(const PixelBuffer& whole, const PixelBuffer& part, int x, int y, double gain = 1);
/// The same for pictures of one size.
double difference(const PixelBuffer& expected, const PixelBuffer& actual, double gain = 1);

} // namespace calotype::test
