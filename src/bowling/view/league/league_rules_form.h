#pragma once

#include "bowling/model/league/league_rules.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QVBoxLayout;

namespace gamenight {
class Chip;
}

namespace gamenight::bowling {

/// Every rule of a league, as a setting. Those that few leagues change show only when asked for, or once changed.
class LeagueRulesForm : public QWidget
{
    Q_OBJECT

public:
    explicit LeagueRulesForm(QWidget *parent = nullptr);

    /// With whatever is still being typed.
    [[nodiscard]] LeagueRules rules();
    void setRules(const LeagueRules &wanted);
    /// Below the rules.
    void addCard(QWidget *card);

private:
    enum class Use { Common, Rare };
    using Applies = bool (*)(const LeagueRules &);

    struct Setting
    {
        const RuleField *field;
        QFormLayout *form;
        QWidget *editor;
        Use use;
        /// Null for one that always does.
        Applies applies;
    };

    void addHandicaps(QVBoxLayout &column);
    void addPoints(QVBoxLayout &column);
    void addAbsences(QVBoxLayout &column);
    void addAwards(QVBoxLayout &column);
    void beginCard(QVBoxLayout &column, const QString &title);
    /// The choices are a list's; for a number, one names the value that stands for "none".
    void add(const char *key, Use use, const QString &label, Applies applies = nullptr,
             const QStringList &choices = {});
    [[nodiscard]] QWidget *makeEditor(const char *key, const QString &label, const QStringList &choices);
    void showSettings();

    LeagueRules m_rules;
    QList<Setting> m_settings;
    QFormLayout *m_form = nullptr;
    QVBoxLayout *m_lastColumn;
    Chip *m_all;
    QComboBox *m_system = nullptr;
};

} // namespace gamenight::bowling
