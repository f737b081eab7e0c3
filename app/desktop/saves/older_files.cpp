#include "app/desktop/saves/older_files.h"

#include "app/desktop/screens/message_box.h"
#include "app/desktop/screens/screen_flow.h"
#include "app/desktop/settings/stored_settings.h"
#include "panels/words/text.h"

#include <QPushButton>

#include <utility>

namespace steading::desktop {
namespace {

/// Holds the version that last made the offer.
QString offerKeyOf(TownId town)
{
    return QStringLiteral("rulesOffered/%1").arg(town.value, 0, 16);
}

} // namespace

OlderFiles::OlderFiles(QWidget& window, PanelContext& context, ScreenFlow& screens)
    : m_window(window), m_context(context), m_screens(screens)
{
    connect(&context, &PanelContext::received, this, &OlderFiles::receive);
    connect(&screens, &ScreenFlow::arrived, this, &OlderFiles::showMessages);
}

void OlderFiles::receive(const protocol::Notification& message)
{
    if (const auto* started = std::get_if<protocol::GameStarted>(&message)) {
        m_game = *started;
        m_messagesDue = !m_game.unattended;
        showMessages();
    }
}

void OlderFiles::updateRules()
{
    m_update = m_context.ask(protocol::UpdateRules{}, [this](protocol::RulesUpdated /*answer*/) {
        m_game.olderRules = false;
        emit m_context.notify(tr("The town now has this release's rules."), Tone::Plain);
    });
}

/// Waits until the town can be seen. What was left out is said in a dialog, since a notice would fade unread.
void OlderFiles::showMessages()
{
    if (m_screens.busy() || !std::exchange(m_messagesDue, false)) {
        return;
    }
    const auto offerOnce = [this] {
        if (m_game.olderRules && !m_game.toBeLookedAt &&
            storedSettings().value(offerKeyOf(m_game.town)) != STEADING_VERSION) {
            offerRules();
        }
    };
    if (m_game.openedInPart) {
        connect(warn(m_window, messageText(m_game.warnings.front())), &QDialog::finished, this, offerOnce);
    } else {
        offerOnce();
    }
}

void OlderFiles::offerRules()
{
    if (!m_game.olderRules) {
        emit m_context.notify(tr("The town has this release's rules already."), Tone::Plain);
        return;
    }
    QMessageBox* box = makeQuestion(m_window, tr("This town is played by the rules of an earlier release."),
                                    QMessageBox::Yes | QMessageBox::No);
    box->setInformativeText(
        tr("It can take up this release's goods, buildings and numbers, and keep its mods. Its past "
           "stays, to be seen at its keyframes. You can also do this later, from the Game menu."));
    box->button(QMessageBox::Yes)->setText(tr("Take up the new rules"));
    box->button(QMessageBox::No)->setText(tr("Keep its rules"));
    box->setDefaultButton(QMessageBox::Yes);
    connect(box, &QDialog::finished, this, [this, town = m_game.town](int answer) {
        storedSettings().setValue(offerKeyOf(town), STEADING_VERSION);
        if (answer == QMessageBox::Yes && town == m_game.town) {
            updateRules();
        }
    });
    box->open();
}

} // namespace steading::desktop
