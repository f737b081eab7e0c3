// A value or the reason why there is none, in the shape of C++23's std::expected.
#pragma once

#include "game/base/message.h"

#include <concepts>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace steading {

/// A failure that a person can act on: it names the file or word, and the cause.
struct Error : Message {
    using Message::Message;
    explicit Error(Message message) : Message(std::move(message)) {}
};

/// An error that is meant for a developer, and so is deliberately not translated: it describes the bytes of a damaged
/// file, a broken invariant, or a mistake in the game's own shaders and models.
inline Error diagnostic(std::string_view english)
{
    return Error{Message::verbatim(english)};
}

template <class T = void, class E = Error>
class [[nodiscard]] Result {
public:
    template <class U = T>
        requires std::convertible_to<U&&, T>
    Result(U&& value) : m_content(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(E error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() & { return std::get<0>(m_content); }
    const T& operator*() const& { return std::get<0>(m_content); }
    T&& operator*() && { return std::get<0>(std::move(m_content)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const E& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, E> m_content;
};

/// Success is `return {};`.
template <class E>
class [[nodiscard]] Result<void, E> {
public:
    Result() = default;
    Result(E error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const E& error() const { return *m_error; }

private:
    std::optional<E> m_error;
};

} // namespace steading
