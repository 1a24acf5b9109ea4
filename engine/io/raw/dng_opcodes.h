#pragma once

#include <string_view>
#include <vector>

namespace calotype {

/// Opcodes are big-endian, whatever the file is. Reading beyond the end throws Error.
class OpcodeFields {
public:
    explicit OpcodeFields(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count);
    int nextWhole();
    float nextFloat();
    double nextDouble();

private:
    std::string_view rest_;
};

struct Opcode {
    int id = 0;
    OpcodeFields fields;
};

/// Those of one of a DNG's opcode lists, which must outlive them. Throws Error if it is cut off.
std::vector<Opcode> opcodesIn(std::string_view list);

} // namespace calotype
