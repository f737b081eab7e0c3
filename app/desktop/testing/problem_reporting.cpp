#include "app/desktop/testing/problem_reporting.h"

#include "app/desktop/pictures.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/testing/report_dialog.h"
#include "app/desktop/view/game_view.h"
#include "game/base/enum_keys.h"
#include "game/base/overloaded.h"
#include "game/play/files/home_path.h"
#include "panels/words/text.h"

#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>

namespace steading::desktop {
namespace {

constexpr std::size_t logBytesInAReport = 32U << 10U;
constexpr float thousandths = 1000;

QString buildText()
{
    return QStringLiteral("Steading %1, Qt %2, %3, %4")
        .arg(QStringLiteral(STEADING_VERSION), QString::fromLatin1(qVersion()), QSysInfo::prettyProductName(),
             QSysInfo::buildAbi());
}

/// Those that can be read as text, which leaves out the places of windows and docks.
std::string settingsText()
{
    const QSettings settings = storedSettings();
    QString text;
    for (const QString& key : settings.allKeys())
        if (const QVariant value = settings.value(key); value.typeId() != QMetaType::QByteArray)
            text += QStringLiteral("%1 = %2\n").arg(key, value.toString());
    return text.toStdString();
}

std::string pathOf(const Subject& subject)
{
    if (const auto* path = std::get_if<std::string>(&subject))
        return *path;
    const auto* entity = std::get_if<EntityRef>(&subject);
    if (entity == nullptr || !*entity)
        return {};
    if (entity->kind == EntityKind::Merchant)
        return "town.merchant";
    if (entity->kind == EntityKind::Portal)
        return "roadways.tunnels";
    return std::string(enumKey(entity->kind)) + "s[" + std::to_string(entity->index) + "]";
}

} // namespace

ProblemReporting::ProblemReporting(QWidget& window, PanelContext& context, GameView& view)
    : m_window(window), m_context(context), m_view(view),
      m_log(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString() + "/steading.log")
{
    m_log.write(buildText().toStdString());
    connect(&context, &PanelContext::received, this, &ProblemReporting::receive);
    connect(&context, &PanelContext::published, this, &ProblemReporting::selectReportedEntity);
    connect(&view, &GameView::deviceFound, this, [this](const QString& name) {
        m_gpu = name;
        m_log.write("drawing with " + name.toStdString());
    });
    connect(&view, &GameView::failed, this, [this](const QString& why) { m_log.write(why.toStdString()); });
}

void ProblemReporting::addTo(QMenu& help)
{
    QAction* report = help.addAction(tr("Report a problem…"), Qt::Key_F8, this, &ProblemReporting::reportProblem);
    // A hidden menu bar's keys are dead, unless the window has the action too.
    m_window.addAction(report);
    help.addAction(tr("About Steading"), this, &ProblemReporting::showAbout);
}

void ProblemReporting::receive(const protocol::Notification& message)
{
    const auto log = [this](const std::string& text) {
        m_log.write(m_context.frame() ? "tick " + std::to_string(m_context.frame()->play.tick.value) + ": " + text
                                      : text);
    };
    std::visit(Overloaded{
                   [&](const protocol::GameStarted& started) {
                       log(started.file.empty() ? "founded a town" : "opened " + started.file);
                       for (const Message& warning : started.warnings) {
                           log(warning.english());
                       }
                   },
                   [&](const protocol::GameSaved& saved) { log("saved " + saved.file); },
                   [&](const protocol::Failure& failure) { log("failed: " + failure.text.english()); },
                   [&](const protocol::Rescued& rescued) {
                       log("error: " + rescued.cause.english() + "; saved " + rescued.file);
                   },
                   [&](const protocol::ConsoleLine& line) { log("script: " + line.text.english()); },
                   [&](const protocol::UndoAnswer& answer) {
                       if (answer.refusal) {
                           log("could not undo or redo: " + answer.refusal->reason.english());
                       }
                   },
                   [&](const protocol::OrderAnswer& answer) {
                       if (answer.refusal)
                           log("refused an order: " + answer.refusal->reason.english());
                   },
                   [this](const protocol::ProblemReport& report) { openReport(report); },
                   [](const auto& /*other*/) {},
               },
               message);
}

void ProblemReporting::reportProblem()
{
    if (!m_context.frame())
        return;
    // The moment must stand still while the note is written.
    m_context.send(protocol::Pause{});
    const scene::CameraPose& pose = m_view.pose();
    const auto fixed = [](float value) { return qRound(value * thousandths); };
    auto* dialog = ReportDialog::toWrite(
        {.selection = pathOf(m_context.selection().subject()),
         .camera = {fixed(pose.x), fixed(pose.y), fixed(pose.zoom), fixed(pose.yaw), fixed(pose.tilt)},
         .screenshot = pngOf(m_window.grab().toImage()),
         .log = play::withoutHome(m_log.tail(logBytesInAReport)),
         .settings = play::withoutHome(settingsText()),
         .build = buildText().toStdString(),
         .gpu = m_gpu.toStdString()},
        m_window, [this](const QString& file, const protocol::ProblemReport& report) {
            m_context.send(protocol::SaveGame{protocol::SaveSlot::Replay, file.toStdString(), {}, report});
        });
    dialog->open();
}

void ProblemReporting::openReport(const protocol::ProblemReport& report)
{
    const auto part = [&](std::size_t index) { return static_cast<float>(report.camera.at(index)) / thousandths; };
    m_view.jumpTo({part(0), part(1), part(2), part(3), part(4)});
    m_reportedPath = report.selection;
    if (!report.selection.empty()) {
        m_context.selection().select(report.selection);
        emit m_context.reveal(QStringLiteral("inspector"));
    }
    ReportDialog::toRead(report, m_window)->show();
}

void ProblemReporting::selectReportedEntity(const protocol::Frame& frame)
{
    const auto inspected = frame.reports.find<protocol::InspectorReport>();
    if (m_reportedPath.empty() || !inspected || inspected->path != m_reportedPath)
        return;
    if (const auto& entity = inspected->entity; entity && pathOf(*entity) == m_reportedPath)
        m_context.selection().select(*entity);
    m_reportedPath.clear();
}

void ProblemReporting::showAbout()
{
    const QString text = tr("A town-building game that can be rewound.\n\n%1\nDrawing with %2\nLog: %3\n\n"
                            "Free software under the GNU General Public License, version 3 or later, with no warranty.")
                             .arg(buildText(), m_gpu, toQString(m_log.path().string()));
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Steading"), text, QMessageBox::Close, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setIconPixmap(m_window.windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace steading::desktop
