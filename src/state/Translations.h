#pragma once

#include <QStringList>

namespace sandbox {

/// Codes such as "de", English first.
QStringList availableLanguages();
/// For the running application, before any text is made. An empty code means the system's language.
void installTranslations(const QString& language);

} // namespace sandbox
