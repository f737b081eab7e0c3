#include "app/cli/testing/junit.h"

#include "game/platform/atomic_write.h"
#include "game/play/summary.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace steading::cli {
namespace {

/// A file's name may hold any bytes, and XML may not.
std::string xmlAttribute(const std::string& raw)
{
    const play::Json mended =
        play::Json::parse(play::Json(raw).dump(-1, ' ', false, play::Json::error_handler_t::replace));
    std::string text;
    for (const char letter : mended.get_ref<const std::string&>()) {
        if (std::string_view("<>&\"'").find(letter) != std::string_view::npos)
            text += fmt::format("&#{};", static_cast<int>(letter));
        else
            text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return text;
}

} // namespace

Result<> writeJUnit(const std::string& path, std::string_view command, std::string_view subject,
                    const std::vector<JUnitCase>& cases)
{
    const auto count = [&](std::string_view outcome) {
        return std::ranges::count(cases, outcome, &JUnitCase::outcome);
    };
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<testsuite name=\"steading {}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n",
                    command, cases.size(), count("failure"), count("error"), count("skipped"));
    for (const JUnitCase& one : cases) {
        xml += fmt::format(R"(  <testcase classname="{}" name="{}" time="{:.3f}">)", subject, xmlAttribute(one.name),
                           one.seconds);
        if (one.outcome != "ok")
            xml += fmt::format(R"(<{} message="{}"/>)", one.outcome, xmlAttribute(one.message));
        xml += "</testcase>\n";
    }
    xml += "</testsuite>\n";
    return writeAtomically(path, xml);
}

} // namespace steading::cli
