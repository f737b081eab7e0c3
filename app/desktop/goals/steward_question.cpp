#include "app/desktop/goals/steward_question.h"

#include "app/desktop/screens/message_box.h"
#include "game/protocol/goals.h"
#include "panels/dock/panel.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading::desktop {
namespace {

struct StewardQuestion {
    Q_DECLARE_TR_FUNCTIONS(StewardQuestion)
};

} // namespace

void setSteward(QWidget& window, PanelContext& context, bool on)
{
    const auto& frame = context.frame();
    if (!on || !frame || std::ranges::none_of(frame->goals->achievements, &protocol::AchievementRow::open)) {
        context.send(protocol::SetSteward{on});
        return;
    }
    const QString text =
        StewardQuestion::tr("Once the steward has given an order, this town earns no more achievements. "
                            "Asking for advice costs nothing.\n\nLet the steward run the town?");
    QMessageBox* box = makeQuestion(window, text, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, &context,
                     [&context](int answer) { context.send(protocol::SetSteward{answer == QMessageBox::Yes}); });
    box->open();
}

} // namespace steading::desktop
