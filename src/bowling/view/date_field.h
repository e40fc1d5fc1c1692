#pragma once

#include <QDate>
#include <QLineEdit>

namespace gamenight::bowling {

/// A date to type as one writes it, or to pick from a calendar. QDateEdit edits a part at a time, and turns a date
/// typed with its slashes into another. A field that has a placeholder may be left empty, for no date.
class DateField : public QLineEdit
{
    Q_OBJECT

public:
    explicit DateField(QWidget *parent = nullptr);

    /// The date that was last set or entered; see commit().
    [[nodiscard]] QDate date() const { return m_date; }
    void setDate(QDate date);
    /// What typing and stepping start from while it has no date. A field that may be empty needs it.
    void setToday(QDate today) { m_today = today; }
    void setLatest(QDate latest) { m_latest = latest; }
    /// Enters what is typed, as leaving the field does. If it is no date that the field takes, selects it and throws
    /// Error.
    void commit();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The user chose another date.
    void dateEntered(QDate date);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QDate typedDate() const;
    void takeText();
    void enter(QDate date);
    void showCalendar();

    QDate m_date;
    QDate m_today;
    QDate m_latest;
};

} // namespace gamenight::bowling
