#pragma once

#include "emulator/debug/tracing/replayer.h"

namespace aula8 {

struct WriteQuery {
    AddressRange range;
    /// A write that puts back these bits as it has just read them, as OR and XOR drawing do, is not a write to them.
    std::uint8_t mask = 0xFF;
    bool changesOnly = false;
};

struct FoundWrite {
    Moment moment; ///< Just before the instruction.
    Access access;
    std::uint16_t instruction = 0;
    bool isEdit = false;
};

/// The last such write before that moment, found by replaying the recording a second at a time, from the newest.
/// Nothing where there is none, or once `cancelled` has said so.
std::optional<FoundWrite> findLastWrite(Replayer& replayer, const WriteQuery& query, Moment before,
                                        const std::function<bool()>& cancelled);

} // namespace aula8
