// The language of the window: which there are, and putting one into effect.
#pragma once

#include <QString>

#include <vector>

namespace steading::desktop {

struct Language {
    QString code; ///< Such as "de" or "pt_BR".
    QString name; ///< In the language itself.
};

/// English, those compiled into the program, and any `steading_CODE.qm` under `translations` in a data folder.
[[nodiscard]] std::vector<Language> languages();

/// From now on texts and numbers are made in this language, or with an empty code in the system's. One that has no
/// translation gives English texts. Texts that were made earlier stay as they are.
void applyLanguage(const QString& code);

/// Whether the code, or the language that it is a regional form of, is among languages().
[[nodiscard]] bool hasLanguage(const QString& code);

} // namespace steading::desktop
