#include "game/base/system/system_cause.h"

#include <cerrno>

namespace steading {

Message systemCause(std::error_code code)
{
    const std::error_condition condition = code.default_error_condition();
    switch (condition.category() == std::generic_category() ? condition.value() : 0) {
    case ENOENT:
        return Message{"No such file or directory"};
    case EACCES:
        return Message{"Permission denied"};
    case EPERM:
        return Message{"Operation not permitted"};
    case ENOSPC:
        return Message{"No space left on device"};
    case EDQUOT:
        return Message{"Disk quota exceeded"};
    case EROFS:
        return Message{"Read-only file system"};
    case EISDIR:
        return Message{"Is a directory"};
    case ENOTDIR:
        return Message{"Not a directory"};
    case EFBIG:
        return Message{"File too large"};
    case ENAMETOOLONG:
        return Message{"File name too long"};
    case EIO:
        return Message{"Input/output error"};
    case ENOMEM:
        return Message{"Cannot allocate memory"};
    default:
        return Message::verbatim(code.message());
    }
}

Message systemCause()
{
    return systemCause({errno, std::generic_category()});
}

} // namespace steading
