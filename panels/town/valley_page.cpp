#include "panels/town/valley_page.h"

#include "panels/dock/panel_context.h"
#include "panels/theme/controls.h"
#include "panels/town/card/card_lines.h"
#include "panels/words/lever_words.h"
#include "panels/words/text.h"
#include "panels/words/valley_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace steading {
namespace {

QIcon dotOf(QRgb colour)
{
    constexpr int side = 32;
    QPixmap dot(side, side);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(dot.rect().adjusted(4, 4, -4, -4));
    painter.end();
    return dot;
}

QLabel* makeParagraph(theme::Role role)
{
    QLabel* label = makeLabel({}, role);
    label->setWordWrap(true);
    return label;
}

} // namespace

ValleyPage::ValleyPage(PanelContext& context)
    : m_context(context), m_name(makeLabel()), m_about(makeParagraph(theme::Role::Muted)), m_lodes(new QWidget),
      m_lacking(makeParagraph(theme::Role::Muted)), m_crops(new CardLines(context))
{
    setObjectName(QStringLiteral("valley"));
    m_name->setFont(theme::titleFont());
    m_crops->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    makeColumn(m_lodes);
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_name, m_about, m_lodes, m_lacking,
                                                         makeLabel(tr("What each crop yields here")), m_crops}) {
        column->addWidget(part);
    }
}

void ValleyPage::present(const protocol::ValleyReport& valley, const protocol::Catalogue& catalogue)
{
    setVisible(!valley.kind.key.empty());
    m_name->setText(nameText(valley.kind.name));
    m_about->setText(nameText(valley.kind.about));
    m_about->setToolTip(plainToolTip(leversText(valley.levers, catalogue)));
    presentLodes(valley);
    presentCrops(valley);
}

void ValleyPage::presentLodes(const protocol::ValleyReport& valley)
{
    std::vector<std::pair<QString, Cell>> lodes;
    std::vector<const protocol::MineralRow*> minerals;
    QStringList lacking;
    for (const protocol::MineralRow& row : valley.minerals) {
        if (row.lodes.empty()) {
            lacking << inSentence(nameText(row.mineral.name));
        }
        for (const Cell middle : row.lodes) {
            lodes.emplace_back(tr("%1, %n cells from the centre", nullptr, walkingDistance(middle, valley.centre) / 10)
                                   .arg(nameText(row.mineral.name)),
                               middle);
            minerals.push_back(&row);
        }
    }
    m_lacking->setText(tr("Not found here, and must be bought: %1.").arg(lacking.join(tr(", "))));
    m_lacking->setVisible(!lacking.isEmpty());
    if (std::exchange(m_shownLodes, lodes) == lodes) {
        return;
    }
    qDeleteAll(m_lodes->findChildren<QToolButton*>());
    for (std::size_t index = 0; index < lodes.size(); ++index) {
        QToolButton* button = makeTextButton("lode", lodes[index].first, [this, middle = lodes[index].second] {
            emit m_context.lookAt(middle.x, middle.y);
        });
        button->setIcon(dotOf(minerals[index]->colour));
        button->setToolTip(plainToolTip(tr("%1 Click to see the lode.").arg(nameText(minerals[index]->mineral.about))));
        m_lodes->layout()->addWidget(button);
    }
}

void ValleyPage::presentCrops(const protocol::ValleyReport& valley)
{
    constexpr int fullMeter = 130;
    std::vector<CardLine> lines;
    lines.reserve(valley.crops.size());
    for (const protocol::CropRow& row : valley.crops) {
        lines.push_back(
            {.label = nameText(row.crop.name),
             .value = tr("%1%").arg(row.suitability),
             .percent = row.suitability * 100 / fullMeter,
             .tone = suitabilityTone(row.suitability),
             .explanation = suitabilityText(row.suitability) + u' ' +
                            (row.hasSeed ? tr("The town has its seed.") : tr("The town has no seed of it."))});
    }
    m_crops->setLines(std::move(lines));
}

} // namespace steading
