#include "game/platform/process_memory.h"
#include "game/platform/read_file.h"
#include "tests/runner/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <cstdlib>

namespace steading::process_memory_test {
namespace {

constexpr std::int64_t kib = 1024;

constexpr std::string_view smaps = R"(560036000000-560036100000 r-xp 00002000 fe:00 247498     /opt/my games/steading
Size:               1024 kB
Rss:                 700 kB
VmFlags: rd ex mr mw me
560039f48000-5600455e8000 rw-p 00000000 00:00 0                          [heap]
Rss:                9000 kB
7f5b64000000-7f5b64096000 rw-p 00000000 00:00 0 
Rss:                 500 kB
7f5b64096000-7f5b68000000 ---p 00000000 00:00 0 
Rss:                   0 kB
7f5b6e7fd000-7f5b6e7fe000 ---p 00000000 00:00 0 
Rss:                   0 kB
7f5b6e7fe000-7f5b6effe000 rw-p 00000000 00:00 0 
Rss:                  24 kB
7f5b821af000-7f5b82534000 rw-p 00000000 00:00 0 
Rss:                3000 kB
7f5b828b9000-7f5b82c79000 rw-s 00000000 00:05 77                         /dev/dri/renderD128
Rss:                 360 kB
7f5bace00000-7f5bb357c000 r-xp 00000000 fe:00 5                          /usr/lib/libLLVM-15.so.1
Rss:                4700 kB
7f5bb802b000-7f5bb8031000 r-xp 00000000 00:00 0 
Rss:                   8 kB
7f5bb9000000-7f5bb9031000 r-xp 00000000 fe:00 6                          /usr/lib/libQt6Core.so.6
Rss:                  90 kB
7f5bba000000-7f5bba031000 r--p 00000000 fe:00 7                          /usr/share/fonts/Inter.ttf
Rss:                  60 kB
7ffc00000000-7ffc00021000 rw-p 00000000 00:00 0                          [stack]
Rss:                 100 kB
)";

} // namespace

class ProcessMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void everyMappingHasOneUse()
    {
        using enum MemoryUse;
        const ProcessMemory memory = sortMappings(smaps, "/opt/my games/steading", {8000 * kib, 2900 * kib});
        for (const auto& [use, size] : {std::pair(HeapInUse, 10'900),
                                        {HeapFree, 1500},
                                        {Stacks, 124},
                                        {Program, 700},
                                        {Libraries, 90},
                                        {DriverCode, 4708},
                                        {DriverMaps, 360},
                                        {Files, 60},
                                        {Other, 100}})
            QCOMPARE(memory[use], size * kib);
    }

    void whatIsAllocatedButUntouchedDoesNotCount()
    {
        const ProcessMemory memory = sortMappings(smaps, {}, {90'000 * kib, 90'000 * kib});
        QCOMPARE(memory.resident(), 18'542 * kib);
        QVERIFY(memory[MemoryUse::HeapFree] == 0 && memory[MemoryUse::Other] == 0);
    }

    void thisProcessAddsUpToWhatTheKernelSays()
    {
        const ProcessMemory memory = *readProcessMemory();
        const QString rollup = QString::fromStdString(*readFile("/proc/self/smaps_rollup", 1U << 20U));
        const std::int64_t resident = QRegularExpression("Rss: *(\\d+)").match(rollup).captured(1).toLongLong() * kib;
        QVERIFY(std::abs(memory.resident() - resident) < resident / 10);
        QVERIFY(memory[MemoryUse::Program] > 0 && memory[MemoryUse::Libraries] > 0 && memory[MemoryUse::Stacks] > 0);
    }
};
STEADING_SUITE(ProcessMemoryTest);

} // namespace steading::process_memory_test

#include "process_memory_test.moc"
