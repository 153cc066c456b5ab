#include "state/Translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace sandbox {

QStringList availableLanguages()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList())
        codes << file.baseName().section('_', 1);
    return codes;
}

void installTranslations(const QString& language)
{
    // The first of the user's languages that there is, where English counts as one.
    const QStringList wanted = language.isEmpty() ? QLocale().uiLanguages() : QStringList{language};
    const auto found =
        std::ranges::find_if(wanted, [](const QString& name) { return availableLanguages().contains(name.left(2)); });
    if (found == wanted.end() || found->startsWith("en"))
        return;
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/sandbox-editor_")})
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(stem + found->left(2)))
            QCoreApplication::installTranslator(translator);
}

} // namespace sandbox
