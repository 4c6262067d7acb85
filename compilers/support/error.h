#pragma once

#include "emulator/core/message.h"

#include <QString>

namespace aula8 {

/// A wrong call, unreadable input or a missing tool, in the user's language and naming the cause.
class Error : public std::exception {
public:
    explicit Error(const QString& message) : m_message(message.toStdString()) {}

    const char* what() const noexcept override { return m_message.c_str(); }

private:
    std::string m_message;
};

QString translated(const Message& message);

/// What to show for an Error, an EmulatorError or anything else that was thrown.
QString explain(const std::exception& exception);

} // namespace aula8
