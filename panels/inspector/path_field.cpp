#include "panels/inspector/path_field.h"

#include "panels/dock/panel_context.h"
#include "panels/theme/controls.h"
#include "panels/theme/plain_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace steading {
namespace {

class PathCompleter : public QCompleter {
public:
    PathCompleter(PanelContext& context, QLineEdit& field) : QCompleter(&field), m_context(context), m_field(field)
    {
        setModel(m_words);
        setCaseSensitivity(Qt::CaseInsensitive);
        connect(&field, &QLineEdit::textEdited, this, &PathCompleter::askForWords);
    }

    void dismiss()
    {
        m_request = {};
        popup()->hide();
    }

private:
    void askForWords(const QString& typed)
    {
        m_request = m_context.ask(protocol::CompleteLine{"print " + typed.toStdString()},
                                  [this, typed](const protocol::Completions& answer) { offer(typed, answer); });
    }

    void offer(const QString& typed, const protocol::Completions& answer)
    {
        const QString earlierWords = typed.first(typed.lastIndexOf(u' ') + 1);
        QStringList lines;
        for (const std::string& word : answer.words) {
            lines << earlierWords + toQString(word);
        }
        lines.removeAll(typed);
        m_words->setStringList(lines);
        if (!typed.isEmpty() && m_field.hasFocus()) {
            setCompletionPrefix(typed);
            complete();
        }
    }

    PanelContext& m_context;
    QLineEdit& m_field;
    QStringListModel* m_words = new QStringListModel(this);
    PendingRequest m_request;
};

} // namespace

QLineEdit* makePathField(PanelContext& context, const QString& placeholder,
                         std::function<void(const QString&)> onEntered)
{
    QLineEdit* field = makeField("plus", placeholder);
    auto* completer = new PathCompleter(context, *field);
    field->setCompleter(completer);
    QObject::connect(field, &QLineEdit::returnPressed, field, [field, completer, onEntered = std::move(onEntered)] {
        // Enter on an offer only takes it, since a path may go on.
        if (completer->popup()->isVisible() && completer->popup()->currentIndex().isValid()) {
            return;
        }
        completer->dismiss();
        if (const QString path = field->text().simplified(); !path.isEmpty()) {
            field->clear();
            onEntered(path);
        }
    });
    return field;
}

} // namespace steading
