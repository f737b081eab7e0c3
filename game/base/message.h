// A sentence that has not been worded yet: a key, and the values that go into it. The command line words it with
// `english`, and the window in the user's language.
//
// The constructors that take a literal are explicit, so every key stands directly after the name of its type, which is
// how `./dev translations` finds them all.
#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace steading {

/// The English form of a sentence, with %1 to %9 for its arguments. One that is no constant, or does not use exactly
/// `Arguments` values, fails to compile.
template <std::size_t Arguments>
struct EnglishForm {
    std::string_view text;

    consteval EnglishForm(const char* literal) : text(literal)
    {
        unsigned used = 0;
        for (std::size_t i = 0; i + 1 < text.size(); ++i)
            if (text[i] == '%' && text[i + 1] >= '1' && text[i + 1] <= '9')
                used |= 1U << (text[i + 1] - '1');
        if (used != (1U << Arguments) - 1)
            placeholdersDoNotMatchArguments();
    }

private:
    static void placeholdersDoNotMatchArguments() {}
};

/// A message without arguments, in a form that can be `constexpr`.
struct MessageKey {
    std::string_view text;

    explicit constexpr MessageKey(EnglishForm<0> form) : text(form.text) {}
};

/// `Message{"%1: cannot read: %2", path, cause}`. An argument is a number, text that is shown as it is (a path, a key,
/// what the user typed), or another Message, which is translated too.
class Message {
public:
    Message() = default;
    template <class... Arguments>
    explicit Message(std::type_identity_t<EnglishForm<sizeof...(Arguments)>> form, const Arguments&... arguments)
        : m_key(form.text), m_arguments{argument(arguments)...}
    {
    }
    Message(MessageKey key) : m_key(key.text) {}

    /// Text that is the same in every language.
    static Message verbatim(std::string_view text);
    /// The English name of something in the rules, which is translated as a key is.
    static Message name(std::string_view english);
    /// For lists and lines. A sentence is one key, and never put together with this.
    static Message joined(std::span<const Message> parts, std::string_view separator);

    /// Empty for text that is verbatim or joined.
    std::string_view key() const { return m_key; }
    const std::vector<Message>& arguments() const { return m_arguments; }
    bool empty() const { return m_key.empty() && m_text.empty() && m_arguments.empty(); }

    /// `formOf` gives a key's form in some language, with the same placeholders in any order.
    std::string worded(const std::function<std::string(std::string_view key)>& formOf) const;
    std::string english() const;

    bool operator==(const Message&) const = default;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(std::string_view text) { return verbatim(text); }
    template <std::integral Number>
    static Message argument(Number number)
    {
        return verbatim(std::to_string(number));
    }

    std::string_view m_key;
    std::vector<Message> m_arguments;
    std::string m_text; ///< Without a key: the verbatim text, or what stands between the arguments.
    bool m_isName = false;
};

} // namespace steading
