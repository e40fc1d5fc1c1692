#pragma once

#include "common/model/random.h"
#include "dice/model/named_roll.h"

#include <QWidget>

#include <functional>

namespace gamenight {
struct AppContext;
}

namespace gamenight::dice {
namespace Ui {
class DiceTray;
}
class Handful;

/// The side panel that rolls any expression and draws its exact odds. It is about 340 pixels wide, scrolls when it is
/// short of height, and stores its own history and favourites. Its focus goes to the field for the expression.
class DiceTray : public QWidget
{
    Q_OBJECT

public:
    explicit DiceTray(const AppContext &context, QWidget *parent = nullptr);
    ~DiceTray() override;

    /// How to use the tray and write dice, in Markdown, for the help of the tab that hosts it.
    [[nodiscard]] static QString helpText();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

public slots:
    /// Rolls an expression in table notation under a name, such as "Stealth" and "1d20+5". Never throws: a mistake is
    /// shown in the tray.
    void roll(const QString &label, const QString &expression);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addDieButtons();
    void connectControls();
    void showExamples();

    /// What the field holds.
    [[nodiscard]] NamedRoll current() const;
    void setCurrent(const NamedRoll &roll);
    void addDie(int sides);
    /// A click on a button takes no focus, so the focus may be anywhere in the window.
    void readyForEnter();
    void editHandful(const std::function<void(Handful &)> &edit);
    /// Says under the field what it holds, or what is wrong with it.
    std::optional<Expression> explainExpression();
    /// Answers a change of the text or of the notation.
    void readExpression();
    void showStar();
    void showCounted();
    void rollCurrent();

    std::unique_ptr<Ui::DiceTray> m_ui;
    Random m_random;
    /// Lasts until other dice are chosen.
    QString m_name;
    /// The result of what the field holds, once it has been rolled.
    std::optional<Pool> m_total;
};

} // namespace gamenight::dice
