#include "game/base/message.h"

namespace steading {

Message Message::verbatim(std::string_view text)
{
    Message message;
    message.m_text = text;
    return message;
}

Message Message::name(std::string_view english)
{
    Message message = verbatim(english);
    message.m_isName = true;
    return message;
}

Message Message::joined(std::span<const Message> parts, std::string_view separator)
{
    Message message = verbatim(parts.empty() ? "" : separator);
    message.m_arguments.assign(parts.begin(), parts.end());
    return message;
}

std::string Message::worded(const std::function<std::string(std::string_view key)>& formOf) const
{
    if (m_key.empty() && m_arguments.empty())
        return m_isName ? formOf(m_text) : m_text;
    std::string text;
    if (m_key.empty()) {
        for (const Message& part : m_arguments)
            text += (&part == m_arguments.data() ? "" : m_text) + part.worded(formOf);
        return text;
    }
    // In one pass, since an argument may itself look like a placeholder.
    const std::string form = formOf(m_key);
    for (std::size_t i = 0; i < form.size(); ++i) {
        const auto argument = static_cast<std::size_t>(form[i + 1] - '1');
        if (form[i] == '%' && argument < m_arguments.size()) {
            text += m_arguments[argument].worded(formOf);
            ++i;
        } else {
            text += form[i];
        }
    }
    return text;
}

std::string Message::english() const
{
    return worded([](std::string_view key) { return std::string(key); });
}

} // namespace steading
