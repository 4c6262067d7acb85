#include "emulator/spectrum/media/libspectrum_support.h"

#include <array>
#include <cstdio>

namespace aula8::zx {
namespace {

/// libspectrum has one error function for the whole process, and passes it no context.
thread_local std::string lastLibspectrumError;

libspectrum_error keepLibspectrumError(libspectrum_error, const char* format, va_list arguments) {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    // Most begin with the name of a function, which means nothing to users.
    const std::string_view message = text.data();
    const std::size_t colon = message.find(": ");
    lastLibspectrumError = colon < message.find(' ') ? message.substr(colon + 2) : message;
    return LIBSPECTRUM_ERROR_NONE;
}

} // namespace

void prepareLibspectrum() {
    [[maybe_unused]] static const libspectrum_error once = [] {
        libspectrum_error_function = keepLibspectrumError;
        return libspectrum_init();
    }();
    lastLibspectrumError.clear();
}

void checkLibspectrum(libspectrum_error result, const char* pattern) {
    if (result != LIBSPECTRUM_ERROR_NONE)
        throw EmulatorError({pattern, {lastLibspectrumError}});
}

} // namespace aula8::zx
