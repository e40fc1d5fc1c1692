#pragma once

#include <QLineEdit>

namespace gamenight::dice {

/// A field that can underline a mistake.
class ExpressionEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit ExpressionEdit(QWidget *parent = nullptr);

    /// An index into the text, or a negative number for none.
    void setMistake(int position);
    [[nodiscard]] int mistake() const { return m_mistake; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_mistake = -1;
};

} // namespace gamenight::dice
