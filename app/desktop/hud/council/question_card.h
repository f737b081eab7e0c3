// The open dilemma or choice of charter, over the view: who it is about, each answer with what comes of it, and how
// each fares when it is tried. `reveal("question")` opens it, and it closes itself when nothing is left to answer.
#pragma once

#include "app/desktop/hud/council/question.h"
#include "panels/dock/plate.h"

class QBoxLayout;

namespace steading::desktop {

class QuestionCard : public Plate {
    Q_OBJECT

public:
    static constexpr int usualWidth = 740;

    explicit QuestionCard(PanelContext& context);

    void open();
    /// False if it was not open.
    bool dismiss();

signals:
    /// The card has closed, and selected one of its people.
    void personSought();

private:
    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;
    void receive(const protocol::Notification& message) override;
    void paintEvent(QPaintEvent* event) override;

    void layOut();
    void addHeading(QBoxLayout& column);
    void addPeople(QBoxLayout& column);
    [[nodiscard]] QWidget* makeChoice(std::size_t index);
    void addFooter(QBoxLayout& column);
    void tryAnswers(int months);
    void choose(const Choice& choice);
    void tellWhatFollowed(const protocol::QuestionReport& report);

    std::shared_ptr<const protocol::QuestionReport> m_report;
    std::optional<Question> m_question;
    std::optional<protocol::AnswerTrial> m_trial;
    PendingRequest m_trying;
    bool m_isTrying = false;
    bool m_tookAChance = false; ///< The player's answer had one, and they have not heard how it fell.
    QWidget* m_page = nullptr;
};

} // namespace steading::desktop
