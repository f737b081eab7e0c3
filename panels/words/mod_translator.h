// Gives nameText() the translations that the running game's mod brought with it.
#pragma once

#include "game/protocol/catalogue.h"

#include <QTranslator>

#include <memory>

namespace steading {

class ModTranslator : public QTranslator {
    Q_OBJECT

public:
    /// Takes the place of the one that `owner` had, and lasts as long as `owner` does.
    static void install(QObject& owner, const std::shared_ptr<const protocol::Catalogue>& catalogue);

    /// In the language of the default locale, which follows the window's.
    [[nodiscard]] QString translate(const char* context, const char* sourceText, const char* disambiguation,
                                    int n) const override;
    [[nodiscard]] bool isEmpty() const override { return false; }

private:
    ModTranslator(QObject& owner, std::shared_ptr<const protocol::Catalogue> catalogue);

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
};

} // namespace steading
