#pragma once

#include <QLayout>

namespace gamenight::character {

/// Lays widgets out in as many rows as the width asks for, so that the sheet suits any window and font.
class FlowLayout : public QLayout
{
public:
    enum class Mode {
        /// Each at its own width, like words.
        Packed,
        /// Equal columns that fill the width, read across.
        Across,
        /// Equal columns that fill the width, read downwards.
        Down,
        /// As many equal columns as fit, even if some stay empty, so that one list lines up under another.
        Grid,
    };

    /// Takes over the widgets of the layout that `holder` has, if any: Designer knows no layout like this one.
    FlowLayout(QWidget *holder, Mode mode, int horizontalGap, int verticalGap);
    ~FlowLayout() override;
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override;

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect &rect) override;

private:
    struct Cell
    {
        QLayoutItem *item;
        int left;
        int width;
    };
    using Rows = QList<QList<Cell>>;

    [[nodiscard]] QList<QLayoutItem *> shownItems() const;
    [[nodiscard]] Rows packedRows(int width) const;
    [[nodiscard]] Rows columnRows(int width) const;
    /// Returns the height used.
    int arrange(const QRect &rect, bool move) const;

    QList<QLayoutItem *> m_items;
    Mode m_mode;
    QSize m_gap;
};

} // namespace gamenight::character
