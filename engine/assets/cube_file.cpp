#include "engine/assets/lut.h"
#include "engine/core/error.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>

namespace calotype {

namespace {

class CubeParser {
public:
    void takeLine(std::string_view line) {
        rest_ = line.substr(0, line.find('#'));
        const std::string_view whole = rest_;
        const std::string_view word = nextWord();
        if (word.empty() || word == "TITLE")
            return;
        if (!takeKeyword(word)) {
            rest_ = whole;
            const Vector3 color = nextTriple();
            values_.insert(values_.end(), color.begin(), color.end());
        }
        if (const std::string_view more = nextWord(); !more.empty())
            throw Error(message("\"{}\" is one value too many", quotable(more)));
    }

    Lut finish() {
        const std::size_t side = lut_.cube.side;
        const std::size_t inCurves = lut_.curves.side;
        const std::size_t rows = inCurves + side * side * side;
        if (rows == 0)
            throw Error(message("is not a .cube file: it has no LUT_1D_SIZE or LUT_3D_SIZE"));
        if (values_.size() != 3 * rows)
            throw Error(
                message("has {} rows of values, where its size calls for {}", values_.size() / 3, rows));
        Lut::Part& first = inCurves > 0 ? lut_.curves : lut_.cube;
        first.low = low_.value_or(first.low);
        first.high = high_.value_or(first.high);
        for (int channel = 0; channel < 3; ++channel) {
            for (const Lut::Part* part : {&lut_.curves, &lut_.cube})
                if (part->high[channel] - part->low[channel] < 1e-6)
                    throw Error(message("its range of inputs is empty"));
        }
        const auto split = values_.begin() + static_cast<std::ptrdiff_t>(3 * inCurves);
        if (inCurves > 0)
            lut_.curves.triples = Table({values_.begin(), split});
        if (side > 0)
            lut_.cube.triples = Table({split, values_.end()});
        return lut_;
    }

private:
    static std::string quotable(std::string_view word) {
        std::string text(word.substr(0, 30));
        std::ranges::replace_if(text, [](unsigned char letter) { return std::isprint(letter) == 0; }, '?');
        return text;
    }

    bool takeKeyword(std::string_view word) {
        if (word == "LUT_1D_SIZE")
            lut_.curves.side = nextSize(65536);
        else if (word == "LUT_3D_SIZE")
            lut_.cube.side = nextSize(256);
        else if (word == "LUT_1D_INPUT_RANGE")
            takeRange(lut_.curves);
        else if (word == "LUT_3D_INPUT_RANGE")
            takeRange(lut_.cube);
        else if (word == "DOMAIN_MIN")
            low_ = nextTriple();
        else if (word == "DOMAIN_MAX")
            high_ = nextTriple();
        else if (word.starts_with("LUT_"))
            throw Error(message("the keyword {} is not supported", quotable(word)));
        else
            return false;
        return true;
    }

    void takeRange(Lut::Part& part) {
        part.low.fill(nextNumber());
        part.high.fill(nextNumber());
    }

    std::string_view nextWord() {
        const auto isBlank = [](char letter) {
            return letter == ' ' || letter == '\t';
        };
        const auto* start = std::ranges::find_if_not(rest_, isBlank);
        const auto* end = std::find_if(start, rest_.end(), isBlank);
        rest_ = {end, rest_.end()};
        return {start, end};
    }

    double nextNumber() {
        constexpr double largest = 1e6;
        const std::string_view word = nextWord();
        if (word.empty())
            throw Error(message("a number is missing"));
        double number = 0;
        const auto [end, failure] =
            std::from_chars(word.begin() + (word.starts_with('+') ? 1 : 0), word.end(), number);
        if (failure != std::errc() || end != word.end() || std::isnan(number) || std::abs(number) > largest)
            throw Error(message("\"{}\" is not a number up to {}, such as 0.25", quotable(word), largest));
        return number;
    }

    Vector3 nextTriple() { return {nextNumber(), nextNumber(), nextNumber()}; }

    int nextSize(int largest) {
        const double size = nextNumber();
        if (size < 2 || size > largest || size != std::floor(size))
            throw Error(message("the size must be a whole number from 2 to {}, not {}", largest, size));
        return static_cast<int>(size);
    }

    std::string_view rest_;
    Lut lut_;
    std::optional<Vector3> low_, high_;
    std::vector<float> values_;
};

} // namespace

Lut parseCubeLut(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error(message("is in UTF-16; save it as UTF-8"));
    if (text.starts_with("\xef\xbb\xbf"))
        text.remove_prefix(3);
    CubeParser parser;
    for (int line = 1; !text.empty(); ++line) {
        const auto* end =
            std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
        try {
            parser.takeLine({text.begin(), end});
        } catch (const Error& error) {
            throw Error(message("line {}: {}", line, error.what()));
        }
        text = {end, text.end()};
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    return parser.finish();
}

} // namespace calotype
