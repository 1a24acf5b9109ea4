// Each folder here has sidecars as a release wrote them, beside their photos, and the pictures that they
// gave. None of those files ever changes.

#include "engine/document/sidecar.h"
#include "engine/io/decode.h"
#include "modules/builtin.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace calotype::test {

namespace {

namespace fs = std::filesystem;

/// A copy of the folder of NAME.calotype.N.json, whose picture is NAME.calotype.N.png.
class KeptEdit {
public:
    explicit KeptEdit(const fs::path& kept) {
        fs::copy(kept.parent_path(), folder_.path());
        const std::string name = kept.filename();
        std::smatch parts;
        std::regex_match(name, parts, std::regex(R"((.*)\.calotype\.?(.*)\.json)"));
        photo_ = decodeCopy({folder_ / parts.str(1), parts.str(2)});
        picture_ = decodePhoto(fs::path(kept).replace_extension(".png"));
    }

    OpenedDocument open() const { return openDocument(builtinModules(), photo_); }

    Picture rendered(const Edit& edit) const {
        return render({.photo = photo_, .edit = edit, .space = outputSpace("srgb"), .format = rgb8});
    }

    /// Another processor may round a value to the next code.
    testing::AssertionResult looksAsItDid(const Edit& edit) const {
        const Picture now = rendered(edit);
        const Picture then(picture_->pixels);
        if (now.size() != then.size())
            return testing::AssertionFailure() << "its size has changed";
        double largest = 0;
        std::size_t different = 0;
        for (std::size_t i = 0; i < now.values().size(); ++i) {
            largest = std::max(largest, std::abs(now.values()[i] - then.values()[i]));
            different += now.values()[i] != then.values()[i] ? 1 : 0;
        }
        return testing::AssertionResult(largest <= 1 && different <= now.values().size() / 200)
               << different << " values differ, by up to " << largest;
    }

private:
    TemporaryFolder folder_;
    std::shared_ptr<const Photo> photo_;
    std::shared_ptr<const Photo> picture_;
};

std::set<fs::path> keptSidecars() {
    std::set<fs::path> sidecars;
    for (const fs::path& file : fs::recursive_directory_iterator(sourceFile("tests/lasting"))) {
        if (file.extension() == ".json")
            sidecars.insert(file);
    }
    return sidecars;
}

class KeptEdits : public testing::TestWithParam<fs::path> {
protected:
    KeptEdit kept{GetParam()};
};

TEST_P(KeptEdits, OpenWholeAndLookAsTheyDid) {
    const OpenedDocument opened = kept.open();
    EXPECT_EQ(opened.problem, "");
    EXPECT_THAT(opened.notices, testing::IsEmpty());
    EXPECT_TRUE(kept.looksAsItDid(opened.document.edit()));

    const std::string text = fileContents(GetParam());
    const auto countOf = [&text](const char* key) {
        const std::regex pattern(key);
        return std::distance(std::sregex_iterator(text.begin(), text.end(), pattern), {});
    };
    EXPECT_EQ(std::ssize(opened.document.history().steps()), countOf("\"action\":"));
    EXPECT_EQ(std::ssize(opened.document.history().snapshots()), countOf("\"step\":"));
}

TEST_P(KeptEdits, CanBeWorkedOnAndComeBack) {
    Document document = kept.open().document;
    const std::string current = document.history().current().id;
    const std::vector<HistoryStep> steps = document.history().steps();
    for (const HistoryStep& step : steps) {
        document.jumpTo(step.id);
        EXPECT_FALSE(kept.rendered(document.edit()).values().empty()) << step.id;
    }
    document.set("exposure", {{"ev", -2.5}});
    EXPECT_EQ(saveDocument(document).problem, "");

    Document again = kept.open().document;
    EXPECT_EQ(again.history().steps().size(), steps.size() + 1);
    EXPECT_FALSE(kept.looksAsItDid(again.edit()));
    ASSERT_TRUE(again.jumpTo(current));
    EXPECT_TRUE(kept.looksAsItDid(again.edit()));
}

INSTANTIATE_TEST_SUITE_P(Releases, KeptEdits, testing::ValuesIn(keptSidecars()));

TEST(KeptPictures, ShowEveryModule) {
    std::set<std::string> shown;
    for (const fs::path& sidecar : keptSidecars()) {
        const KeptEdit kept(sidecar);
        const Document document = kept.open().document;
        const Edit neutral = neutralEdit(builtinModules(), *document.photo());
        for (const Instance& instance : document.edit().instances) {
            Edit without = document.edit();
            if (const Instance* idle = neutral.find(instance.name); idle != nullptr && instance != *idle)
                *without.find(instance.name) = *idle;
            if (without != document.edit() && !kept.looksAsItDid(without))
                shown.insert(instance.id);
        }
    }
    for (const Module* module : builtinModules())
        EXPECT_TRUE(shown.contains(std::string(module->id)))
            << "tests/lasting needs a sidecar in which " << module->id << " can be seen";
}

} // namespace

} // namespace calotype::test
