#pragma once

#include "emulator/core/bytes.h"
#include "emulator/core/message.h"

#include <cstring>
#include <type_traits>

/// Saving and restoring plain data. A part of a state is a number, a struct with no padding, an array of parts, or a
/// class that lists its parts once for both directions:
///
///     void serialize(auto& archive) { archive(m_counter, m_registers, m_envelope); }
namespace aula8 {

/// Hands the bytes of each part to a function, as a pointer and a size.
template <class Visitor>
class StateArchive {
public:
    explicit StateArchive(Visitor visitor) : m_visitor(visitor) {}

    template <class... Parts>
    void operator()(Parts&... parts) {
        (visit(parts), ...);
    }

private:
    template <class Part>
    void visit(Part& part) {
        static_assert(!std::is_pointer_v<Part>, "An address means nothing to another machine.");
        if constexpr (requires { part.serialize(*this); }) {
            part.serialize(*this);
        } else if constexpr (std::has_unique_object_representations_v<Part> || std::is_floating_point_v<Part>) {
            m_visitor(static_cast<void*>(&part), sizeof part);
        } else {
            static_assert(requires { std::span(part); }, "This type has padding, so it needs serialize().");
            for (auto& element : part)
                visit(element);
        }
    }

    Visitor m_visitor;
};

template <class... Parts>
std::size_t stateSize(const Parts&... parts) {
    std::size_t total = 0;
    StateArchive([&](void*, std::size_t size) { total += size; })(const_cast<Parts&>(parts)...);
    return total;
}

template <class... Parts>
Bytes packState(const Parts&... parts) {
    Bytes state;
    state.reserve(stateSize(parts...));
    StateArchive([&](void* data, std::size_t size) {
        const auto* bytes = static_cast<const std::uint8_t*>(data);
        state.insert(state.end(), bytes, bytes + size);
    })(const_cast<Parts&>(parts)...);
    return state;
}

/// Throws EmulatorError, and changes nothing, where the state has the wrong size.
template <class... Parts>
void unpackState(ByteView state, Parts&... parts) {
    if (state.size() != stateSize(parts...))
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "This state was saved by another kind of machine.")});
    StateArchive([&](void* data, std::size_t size) {
        std::memcpy(data, state.data(), size);
        state = state.subspan(size);
    })(parts...);
}

} // namespace aula8
