#pragma once

#include <QListWidget>

namespace gamenight::character {

/// A list whose rows have a title, a note beside it and wrapped plain text below. A row with a check box is ticked by
/// a click anywhere on it.
class SummaryList : public QListWidget
{
    Q_OBJECT

public:
    struct Row
    {
        QString title;
        QString note = {};
        QString summary = {};
        /// A last line that stands out.
        QString highlight = {};
        /// Whether the row calls for attention, which its highlight then does in words.
        bool warning = false;
        /// Only divides the list.
        bool heading = false;
        /// The class whose emblem stands before it.
        std::optional<QString> emblem = {};
    };

    explicit SummaryList(QWidget *parent = nullptr);

    /// Keeps the current row and the place scrolled to.
    void setRows(const QList<Row> &rows);
    /// What to say while no row is shown.
    void setEmptyText(const QString &text);

    /// Shows round buttons instead of check boxes.
    void setExclusive(bool exclusive) { m_exclusive = exclusive; }

    [[nodiscard]] bool isExclusive() const { return m_exclusive; }
    [[nodiscard]] const Row &rowAt(int index) const { return m_rows.at(index); }

    /// All that the current row says. Empty without one.
    [[nodiscard]] QString currentText() const;

signals:
    /// By a click, Enter or Space.
    void rowChosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QList<Row> m_rows;
    QString m_emptyText;
    bool m_exclusive = false;
};

} // namespace gamenight::character
