#pragma once

#include "character/store/homebrew_library.h"
#include "character/view/homebrew/benefit_row.h"
#include "character/view/homebrew/json_form.h"
#include "character/view/widgets/widget_tools.h"
#include "ui_character_homebrew_entry.h"

namespace gamenight::character {

class CharacterDocument;
class UseFields;

/// The form for one homebrew entry. It stays open, with the reason, until the entry is fit to be saved.
class HomebrewEntryDialog : public QDialog
{
    Q_OBJECT

public:
    HomebrewEntryDialog(CharacterDocument &document, HomebrewEntry entry, QWidget *parent);

    [[nodiscard]] static QString kindName(HomebrewKind kind);
    /// Once it is saved.
    [[nodiscard]] const QString &savedId() const { return m_savedId; }

    void accept() override;
    /// Asks first, if anything was changed.
    void reject() override;

private:
    /// Shows a field's row and binds it.
    template <typename Field>
    void use(const QString &path, Field *field)
    {
        m_ui.form->setRowVisible(field, true);
        m_form.bind(path, field);
    }
    void useList(const QString &path, QComboBox *field, const QList<ComboItem> &items);
    void useGroups(const QList<ComboItem> &items);
    void addRows();
    /// Fills the whole form from this.
    void load(QJsonObject json);
    void startFrom(const QString &id);
    void useSpellFields();
    void useWeaponFields();
    void useItemFields();
    void showItemKind();
    [[nodiscard]] bool isWeapon() const;

    BenefitRow *addBenefit(const Benefit &benefit);
    [[nodiscard]] QJsonObject edited() const;

    Ui::HomebrewEntryDialog m_ui;
    CharacterDocument &m_document;
    HomebrewEntry m_entry;
    Rules m_rules;
    JsonForm m_form{{}};
    QComboBox *m_original;
    UseFields *m_use;
    QComboBox *m_base;
    SumBox *m_magicBonus;
    QComboBox *m_rarity;
    QCheckBox *m_attune;
    QList<QCheckBox *> m_classes;
    /// What the form was last filled from.
    QJsonObject m_loaded;
    QList<BenefitRow *> m_benefits;
    /// The line that came with the kind of item, and changes with it.
    BenefitRow *m_armorRow = nullptr;
    /// What edited() gave when the form opened.
    QJsonObject m_untouched;
    /// What it gave when the form was last filled.
    QJsonObject m_asLoaded;
    QString m_savedId;
};

} // namespace gamenight::character
