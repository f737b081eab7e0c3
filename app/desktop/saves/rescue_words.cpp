#include "app/desktop/saves/rescue_words.h"

#include "panels/words/text.h"

#include <QCoreApplication>
#include <QStringList>

namespace steading::desktop {
namespace {

struct RescueWords {
    Q_DECLARE_TR_FUNCTIONS(RescueWords)
};

} // namespace

QString rescueText(const protocol::Rescued& rescued)
{
    QStringList parts{RescueWords::tr("Steading has met an error: %1").arg(messageText(rescued.cause))};
    parts << (rescued.goesOn ? RescueWords::tr("The town is paused a moment before it, and you can play on.")
                             : RescueWords::tr("The game cannot go on, and the window will close."));
    parts << (rescued.file.empty() ? RescueWords::tr("No save could be written.")
                                   : RescueWords::tr("The town has been saved as %1").arg(toQString(rescued.file)));
    if (!rescued.journal.empty()) {
        parts << RescueWords::tr("Its journal, which opens like a save, is kept as %1").arg(toQString(rescued.journal));
    }
    return parts.join(QStringLiteral("\n\n"));
}

} // namespace steading::desktop
