// Message boxes that show their text exactly as written, never hold up the caller, and delete themselves.
#pragma once

#include <QMessageBox>

namespace steading::desktop {

/// Not yet open.
[[nodiscard]] inline QMessageBox* makeQuestion(QWidget& parent, const QString& text,
                                               QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(QMessageBox::Question, QStringLiteral("Steading"), text, buttons, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

inline QMessageBox* warn(QWidget& parent, const QString& text)
{
    QMessageBox* box = makeQuestion(parent, text, QMessageBox::Ok);
    box->setIcon(QMessageBox::Warning);
    box->open();
    return box;
}

} // namespace steading::desktop
