#include "panels/profiler/memory/memory_page.h"

#include "game/profile_files/memory_account.h"
#include "panels/dock/panel.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/in_background.h"
#include "panels/profiler/phases/phase_rows.h"
#include "panels/profiler/profiler_state.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>

namespace steading {

using namespace profile;

namespace {

FigureRow memoryRow(const MemoryLine& line, std::int64_t total, const Budget& budget)
{
    const auto bytes = static_cast<double>(line.bytes);
    const double share = bytes / static_cast<double>(std::max<std::int64_t>(total, 1));
    const QString size = line.bytes < 0 ? u'−' + bytesText(-line.bytes) : bytesText(line.bytes);
    return {toQString(line.key),
            {{.text = line.title.empty() ? phaseText(line.key) : messageText(line.title),
              .explanation = messageText(line.about)},
             markedIfOver({size, bytes}, limitOn(budget, "memory." + line.key)),
             {shareText(share), share}}};
}

std::vector<FigureRow> memoryRows(const MemoryAccount& account, const QString& totalTitle, const Budget& budget)
{
    const std::int64_t total = account.total();
    std::vector rows{memoryRow({"total", total}, total, budget)};
    rows.front().figures.front() = {.text = totalTitle, .role = theme::Role::Accent};
    for (const MemoryLine& line : account.lines) {
        rows.push_back(memoryRow(line, total, budget));
    }
    for (const MemoryLine& line : account.onDevice) {
        FigureRow& row = rows.emplace_back(memoryRow(line, total, budget));
        row.figures.front().text = MemoryPage::tr("%1, on the graphics card").arg(row.figures.front().text);
        row.figures.back() = {};
    }
    return rows;
}

} // namespace

MemoryPage::MemoryPage(const Panel& panel, const ProfilerState& profiler)
    : m_panel(panel), m_profiler(profiler), m_table(new FigureTable({tr("Part"), tr("Size"), tr("Share")}, {}))
{
    m_table->setObjectName(QStringLiteral("memoryTable"));
    m_table->sortBy(2);
    makeColumn(this)->addWidget(m_table);
    m_nextReading.setSingleShot(true);
    m_nextReading.setInterval(std::chrono::seconds(1));
    m_nextReading.callOnTimeout(this, &MemoryPage::readProcess);
}

void MemoryPage::redraw()
{
    if (!m_profiler.openedName().isEmpty()) {
        const MemoryAccount named = m_profiler.read([](const Profile& shown) { return namedMemoryOf(shown); });
        m_table->setRows(memoryRows(named, tr("Named parts"), m_profiler.budget()));
        return;
    }
    if (!m_nextReading.isActive()) {
        readProcess();
    }
    if (m_process) {
        const MemoryAccount named = namedMemoryOf(m_profiler.recording());
        m_table->setRows(
            *m_process ? memoryRows(withTheRest(named, **m_process), tr("All that is resident"), m_profiler.budget())
                       : memoryRows(named, messageText(m_process->error()), m_profiler.budget()));
    }
}

void MemoryPage::readProcess()
{
    if (m_reading || !isVisible() || !m_panel.shown()) {
        return;
    }
    m_reading = true;
    inBackground(
        *this, [] { return readProcessMemory(); },
        [this](Result<ProcessMemory> read) {
            m_process = std::move(read);
            m_reading = false;
            m_nextReading.start();
            redraw();
        });
}

} // namespace steading
