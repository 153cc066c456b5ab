#include "app/dialogs/PreferencesDialog.h"

#include "app/panels/Form.h"
#include "state/Translations.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace sandbox {

PreferencesDialog::PreferencesDialog(Settings& settings, QWidget* parent) : QDialog(parent), m_settings(settings)
{
    setWindowTitle(tr("Preferences"));
    auto* form = new QFormLayout(this);
    Preferences current = settings.preferences();

    auto* theme = new QComboBox;
    theme->setObjectName("preferences-theme");
    theme->addItems({tr("As the system"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(current.theme));
    connect(theme, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_settings.changePreferences([index](Preferences& p) { p.theme = static_cast<Theme>(index); });
    });
    auto* language = new QComboBox;
    language->addItem(tr("As the system"), QString());
    for (const QString& code : availableLanguages())
        language->addItem(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
    language->setCurrentIndex(std::max(language->findData(current.language), 0));
    connect(language, &QComboBox::currentIndexChanged, this, [this, language] {
        m_settings.changePreferences([language](Preferences& p) { p.language = language->currentData().toString(); });
    });
    form->addRow(heading(tr("Interface")));
    addField(*form, tr("Theme"), theme);
    addField(*form, tr("Language, at the next start"), language);

    auto* standard = new QPushButton(tr("Default"));
    auto* human = new QPushButton(tr("Human scale"));
    human->setObjectName("preferences-human-scale");
    for (const auto& [button, preset] : {std::pair(standard, WalkOptions{}), {human, WalkOptions::humanScale()}}) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, preset = preset] {
            m_settings.changePreferences([&](Preferences& p) { p.walk = preset; });
            showNumbers();
        });
    }
    form->addRow(heading(tr("Walk")));
    addField(*form, tr("Preset"), sideBySide({standard, human}));

    struct Row {
        QString label;
        const char* unit;
        int decimals;
        QString heading = {};
    };
    const std::array<Row, 11> rows{{{tr("Eye height"), " m", 2},
                                    {tr("Speed"), " m/s", 2},
                                    {tr("Jump speed"), " m/s", 2},
                                    {tr("Gravity"), " m/s²", 2},
                                    {tr("Lowest pitch"), " rad", 2},
                                    {tr("Highest pitch"), " rad", 2},
                                    {tr("Mouse look"), " rad/px", 4},
                                    {tr("Speed"), " m/s", 2, tr("Fly")},
                                    {tr("Grid size"), " m", 4, tr("Snapping")},
                                    {tr("Angle"), "°", 1},
                                    {tr("Exposure"), " EV", 1, tr("Picture")}}};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Preferences::Number number = current.numbers()[i];
        auto* field = m_numbers.emplace_back(new QDoubleSpinBox);
        field->setObjectName(number.key);
        field->setDecimals(rows[i].decimals);
        field->setRange(number.least, number.most);
        field->setSuffix(rows[i].unit);
        field->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        field->setKeyboardTracking(false);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, i](double value) {
            m_settings.changePreferences([=](Preferences& p) { *p.numbers()[i].value = value; });
        });
        if (!rows[i].heading.isEmpty())
            form->addRow(heading(rows[i].heading));
        addField(*form, rows[i].label, field);
    }
    showNumbers();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

void PreferencesDialog::showNumbers()
{
    Preferences current = m_settings.preferences();
    for (std::size_t i = 0; i < m_numbers.size(); ++i) {
        const QSignalBlocker quiet(m_numbers[i]);
        m_numbers[i]->setValue(*current.numbers()[i].value);
    }
}

} // namespace sandbox
