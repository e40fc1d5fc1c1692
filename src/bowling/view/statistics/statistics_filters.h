#pragma once

#include "bowling/store/read_statistics.h"

#include <QWidget>

class QComboBox;

namespace gamenight::bowling {

class DateField;

/// Which games are counted. A choice that would tell none of the club's games apart is hidden.
class StatisticsFilters : public QWidget
{
    Q_OBJECT

public:
    explicit StatisticsFilters(QDate today, QWidget *parent = nullptr);

    void setChoices(const StatisticsChoices &choices);
    [[nodiscard]] GameFilter filter(QDate today) const;
    /// The same in words, for a printed page.
    [[nodiscard]] QString scope(QDate today) const;
    [[nodiscard]] bool narrows() const;
    void reset();

signals:
    void changed();

private:
    QComboBox *addBox(const QString &name, const QString &spoken, const QStringList &items);
    DateField *addDate(const QString &name, const QString &spoken, QDate date);
    [[nodiscard]] std::optional<QString> chosen(GameDetail detail) const;

    QComboBox *m_period = nullptr;
    DateField *m_from = nullptr;
    DateField *m_to = nullptr;
    QComboBox *m_kind = nullptr;
    QMap<GameDetail, QComboBox *> m_details;
    QComboBox *m_rules = nullptr;
};

} // namespace gamenight::bowling
