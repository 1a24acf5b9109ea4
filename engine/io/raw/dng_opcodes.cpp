#include "engine/io/raw/dng_opcodes.h"

#include "engine/core/error.h"
#include "engine/io/bytes.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace calotype {

std::string_view OpcodeFields::take(std::size_t count) {
    if (count > rest_.size())
        throw Error(message("an opcode is cut off"));
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
}

int OpcodeFields::nextWhole() {
    return static_cast<int>(std::min<std::uint64_t>(fromBigEndian(take(4)), 1 << 29));
}

float OpcodeFields::nextFloat() {
    return std::bit_cast<float>(static_cast<std::uint32_t>(fromBigEndian(take(4))));
}

double OpcodeFields::nextDouble() {
    return std::bit_cast<double>(fromBigEndian(take(8)));
}

std::vector<Opcode> opcodesIn(std::string_view list) {
    std::vector<Opcode> opcodes;
    OpcodeFields fields(list);
    for (int left = list.empty() ? 0 : fields.nextWhole(); left > 0; --left) {
        const int id = fields.nextWhole();
        fields.take(8); // Its version and flags.
        opcodes.push_back({id, OpcodeFields(fields.take(fields.nextWhole()))});
    }
    return opcodes;
}

} // namespace calotype
