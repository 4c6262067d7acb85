#pragma once

#include <exception>
#include <string>
#include <vector>

/// Marks text for Qt's translation tools without depending on Qt. The context is always "Emulator".
#define AULA8_TRANSLATABLE(context, text) text

namespace aula8 {

/// Something to tell the user. The layers above translate the pattern and put the arguments at %1, %2...
struct Message {
    std::string pattern;
    std::vector<std::string> arguments = {};
};

/// A file, program, ROM or key list that a machine cannot take.
class EmulatorError : public std::exception {
public:
    explicit EmulatorError(Message message) : m_message(std::move(message)) {}

    const Message& message() const { return m_message; }
    const char* what() const noexcept override { return m_message.pattern.c_str(); }

private:
    Message m_message;
};

} // namespace aula8
