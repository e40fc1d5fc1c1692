#pragma once

#include <QHash>
#include <QLabel>

namespace gamenight {

/// Plain text on as many lines as it needs. One long word does not widen the window.
class WrappedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit WrappedLabel(QWidget *parent = nullptr);

    /// Remembered, since nested layouts ask dozens of times and QLabel sets the whole text for each answer.
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    /// What the remembered heights depend on.
    struct Setting
    {
        QString text;
        QFont font;
        QMargins margins;
        int minimumHeight = 0;

        friend bool operator==(const Setting &, const Setting &) = default;
    };

    mutable Setting m_measured;
    mutable QHash<int, int> m_heights;
};

/// One with this text, in a role of theme.h or in none.
[[nodiscard]] WrappedLabel *plainTextLabel(const QString &text = {}, QAnyStringView role = {});

} // namespace gamenight
