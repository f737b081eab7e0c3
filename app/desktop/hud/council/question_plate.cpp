#include "app/desktop/hud/council/question_plate.h"

#include "game/protocol/hud_report.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace steading::desktop {

using theme::Role;

QuestionPlate::QuestionPlate(PanelContext& context)
    : Plate(context), m_title(makeLabel()), m_deadline(makeLabel({}, Role::Muted))
{
    setObjectName(QStringLiteral("questionPlate"));
    m_title->setFont(theme::titleFont());
    m_title->setWordWrap(true);
    m_deadline->setFont(theme::font(theme::normalText - 1));
    m_deadline->setWordWrap(true);
    auto* open = new QPushButton(theme::icon("council", Role::Accent), tr("Hear it"));
    open->setObjectName(QStringLiteral("hearIt"));
    open->setFocusPolicy(Qt::TabFocus);
    connect(open, &QPushButton::clicked, this, [this] { emit this->context().reveal(QStringLiteral("question")); });

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_deadline);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 7, 10, 8);
    row->addLayout(words, 1);
    row->addWidget(open);
}

bool QuestionPlate::wanted(const protocol::Frame& frame)
{
    return (frame.hud->dilemma || frame.hud->charterOffered) && frame.hud->population > 0;
}

void QuestionPlate::present(const protocol::Frame& frame)
{
    const protocol::HudReport& hud = *frame.hud;
    m_title->setText(hud.dilemma ? nameText((*frame.catalogue)[hud.dilemma].name) : tr("A charter is offered"));
    const auto months = static_cast<int>((hud.dilemmaLapses - frame.play.tick + ticksPerMonth - 1) / ticksPerMonth);
    m_deadline->setText(hud.dilemma ? tr("%n months to answer", nullptr, std::max(months, 1))
                                    : tr("It waits until you choose"));
}

void QuestionPlate::paintEvent(QPaintEvent* /*event*/)
{
    paintPlate(*this, theme::colour(Role::Accent));
}

} // namespace steading::desktop
