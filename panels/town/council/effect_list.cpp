#include "panels/town/council/effect_list.h"

#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace steading {

QLabel* addParagraph(QBoxLayout& column, const QString& text, theme::Role role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    column.addWidget(label);
    return label;
}

void addEffectList(QBoxLayout& column, const std::vector<EffectLine>& lines)
{
    constexpr int signWidth = 12;
    const QFont font = theme::font(theme::normalText - 1);
    for (const EffectLine& line : lines) {
        const theme::Role role = line.tone == Tone::Plain ? theme::Role::Muted : theme::roleOf(line.tone);
        QLabel* sign = makeLabel(QChar(line.tone == Tone::Good ? u'+' : line.tone == Tone::Bad ? u'−' : u'•'), role);
        sign->setFont(font);
        sign->setFixedWidth(theme::withText(signWidth));
        auto* row = new QHBoxLayout;
        row->setSpacing(0);
        row->addWidget(sign, 0, Qt::AlignTop);
        addParagraph(*row, line.text, role)->setFont(font);
        column.addLayout(row);
    }
}

} // namespace steading
