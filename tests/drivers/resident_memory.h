// How much memory this process holds now.
#pragma once

#include <unistd.h>

#include <fstream>

namespace steading {

inline double residentMebibytes()
{
    double pages = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> pages >> resident;
    return resident * static_cast<double>(::sysconf(_SC_PAGESIZE)) / (1 << 20);
}

} // namespace steading
