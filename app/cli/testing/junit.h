// The report that CI servers read.
#pragma once

#include "game/base/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace steading::cli {

struct JUnitCase {
    std::string name;
    std::string_view outcome; ///< "ok", "failure", "error" or "skipped".
    std::string message;
    double seconds = 0;
};

/// The suite is called after the command, and `subject` is the class of its cases.
Result<> writeJUnit(const std::string& path, std::string_view command, std::string_view subject,
                    const std::vector<JUnitCase>& cases);

} // namespace steading::cli
