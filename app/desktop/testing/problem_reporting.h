// From a problem to one file, and back: the report and its dialog, the log that goes into it, and the About box.
// Nothing is sent anywhere.
#pragma once

#include "game/play/files/log_file.h"
#include "panels/dock/panel.h"

#include <QCoreApplication>

class QMenu;

namespace steading::desktop {

class GameView;

class ProblemReporting : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ProblemReporting)

public:
    ProblemReporting(QWidget& window, PanelContext& context, GameView& view);

    void addTo(QMenu& help);

private:
    void receive(const protocol::Notification& message);
    void reportProblem();
    void openReport(const protocol::ProblemReport& report);
    void selectReportedEntity(const protocol::Frame& frame);
    void showAbout();

    QWidget& m_window;
    PanelContext& m_context;
    GameView& m_view;
    play::LogFile m_log;
    QString m_gpu;
    std::string m_reportedPath; ///< Until the inspector has said which thing on the map it is.
};

} // namespace steading::desktop
